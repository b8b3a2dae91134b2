// time cold|warm < demands: prints a generated allocator's microseconds a call at its best, and then its answers.
using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using BenchAllocation;

static class Time
{
    static readonly Allocator allocator = new Allocator();

    static void Run(double[] demands, bool cold, bool printing)
    {
        for (int at = 0; at < demands.Length; at += Allocator.Axes)
        {
            if (cold) allocator.MoveTo(null);
            // In doubles, so that its answers can be held to the peer's.
            for (int i = 0; i < Allocator.Axes; i++) allocator.demand[i] = demands[at + i];
            allocator.Step(0.02);
            for (int j = 0; printing && j < Allocator.Actuators; j++) Console.WriteLine($"{allocator.command[j]:R}");
        }
    }

    static void Main(string[] args)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        double[] demands = Console.In.ReadToEnd().Split(' ').Select(double.Parse).ToArray();
        double best = double.MaxValue;
        for (var whole = Stopwatch.StartNew(); whole.ElapsedMilliseconds < 500;)
        {
            var pass = Stopwatch.StartNew();
            Run(demands, args[0] == "cold", false);
            best = Math.Min(best, pass.Elapsed.TotalSeconds);
        }
        Console.WriteLine(1e6 * best * Allocator.Axes / demands.Length);
        Run(demands, args[0] == "cold", true);
    }
}
