#if !UNITY_5_3_OR_NEWER
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text.RegularExpressions;
using static WbAllocation.Columns;
#if DOUBLE
using Real = System.Double;
#else
using Real = System.Single;
#endif

namespace WbAllocation
{
    // replay < in.csv > out.csv      runs each row through the allocator, as a history. README.md lists the columns.
    // replay --check < vectors.csv   compares the results with those in the file's last columns.
    internal sealed class Replay
    {
        readonly Csv csv = new Csv(new StreamReader(Console.OpenStandardInput()));
        readonly TextWriter output = new StreamWriter(Console.OpenStandardOutput()) { NewLine = "\n" };
        readonly int[] place = new int[ReadNames.Length]; // where each column that is read stands in the file, or -1
        int width;
        Allocator allocator = new Allocator();

        static int Main(string[] args)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            bool checking = args.Length == 1 && args[0] == "--check";
            var replay = new Replay();
            try
            {
                if (args.Length > 0 && !checking) throw new FormatException("usage: replay [--check] < FILE.csv");
                using (replay.output) return replay.Run(checking);
            }
            catch (Exception error) when (error is FormatException || error is IOException)
            {
                Console.Error.WriteLine("replay: " + error.Message);
                return 2;
            }
        }

        int Run(bool checking)
        {
            ReadHeader(checking ? Outputs : 0);
            if (!checking) output.WriteLine(string.Join(",", OutputNames));
            int rows = 0, failed = 0, iterations = 0;
            double worst = 0;
            while (csv.Read())
            {
                if (!csv.Split()) continue;
                var results = new List<double>();
                Status status = RunRow(results);
                rows++;
                if (checking)
                {
                    double error = CheckRow(results);
                    if (status == Status.Capped) output.WriteLine($"line {csv.Line}: out of iterations");
                    if (error > Tolerance || status == Status.Capped) failed++;
                    worst = Math.Max(worst, error);
                    iterations = Math.Max(iterations, allocator.Iterations);
                }
                else
                {
                    foreach (double result in results) output.Write($"{result + 0:g15},");
                    output.WriteLine(status.ToString().ToLowerInvariant());
                }
            }
            if (!checking) return 0;
            output.Write($"{rows - failed} of {rows} vectors pass. Worst error: {worst:g2} of a range, ");
            output.WriteLine($"where {Tolerance:g} is allowed. Most iterations: {iterations}.");
            return failed > 0 || rows == 0 ? 1 : 0;
        }

        // Finds the header, under any title, and with it the separator. The last `skipped` columns are not looked at.
        void ReadHeader(int skipped)
        {
            int missing = 0, mostFound = 0;
            while (csv.Read())
            {
                foreach (char separator in ",;\t")
                {
                    csv.Separator = separator;
                    csv.Split();
                    width = csv.Cells.Count;
                    List<string> names = csv.Cells.GetRange(0, Math.Max(0, width - skipped));
                    for (int column = 0; column < place.Length; column++)
                    {
                        place[column] = names.FindIndex(name => Csv.IsNamed(name, ReadNames[column]));
                        if (place[column] >= 0) names[place[column]] = "";
                    }
                    int found = 0, firstMissing = -1;
                    for (int column = Inputs - 1; column >= 0; column--)
                    {
#if SHIP
                        if (column == Turn && place[Look] >= 0) continue;
#endif
                        if (place[column] >= 0) found++;
                        else firstMissing = column;
                    }
                    if (firstMissing < 0) return;
                    if (found > mostFound) missing = firstMissing;
                    mostFound = Math.Max(mostFound, found);
                }
            }
            throw new FormatException($"the input has no column \"{ReadNames[missing]}\"");
        }

        string Cell(int column) => place[column] >= 0 && place[column] < csv.Cells.Count ? csv.Cells[place[column]] : "";

        // A cell's number. One that is empty gives `otherwise`, unless that is null.
        double Number(int column, double? otherwise = null)
        {
            return Cell(column) == "" && otherwise != null ? otherwise.Value : csv.Number(ReadNames[column], Cell(column));
        }

        // Reads a cell such as "a+b", or "a:0.5+b:0.2", into a value for each part that it names, and NaN for the rest.
        double[] Faults(int column)
        {
            double[] values = Array.ConvertAll(PartNames, name => double.NaN);
            for (string text = Cell(column); text != ""; text = text.TrimStart('+', ',', ' '))
            {
                int part = -1, longest = 0;
                for (int k = 0; k < (column == Stuck ? PartNames.Length : Model.Actuators); k++)
                {
                    int n = Csv.StartsWith(text, PartNames[k]);
                    if (n <= longest || (column == Lost ? "+, " : ":=").IndexOf((text + "+")[n]) < 0) continue;
                    part = k;
                    longest = n;
                }
                if (part < 0 && Csv.IsNamed(text, "none")) break;
                string expected = column == Lost ? "actuators' names, joined by +" : "NAME:NUMBER";
                if (part < 0) throw csv.Refusal(ReadNames[column], expected, text);
                text = text.Substring(column == Lost ? longest : longest + 1);
                string given = column == Lost ? "" : Regex.Match(text, @"^\+?([eE]\+|[^+ ])*").Value;
                double least = column == Stuck ? Limits[part, 0] : 0, most = column == Stuck ? Limits[part, 1] : 1;
                if (column == Lost || (column == Stuck && Csv.IsNamed(given, "max"))) values[part] = most;
                else if (column == Stuck && Csv.IsNamed(given, "min")) values[part] = least;
                else values[part] = csv.Number(ReadNames[column], given);
                if (!(values[part] >= least && values[part] <= most) || double.IsInfinity(values[part]))
                {
                    expected = column == Stuck ? "a value within its limits" : "a share from 0 to 1";
                    throw csv.Refusal(ReadNames[column], expected, given);
                }
                text = text.Substring(given.Length);
            }
            return values;
        }

        // Gives the allocator the row's faults and inputs. It goes past the float surface, which would round them.
        Status RunRow(List<double> results)
        {
            if (csv.Cells.Count > width) throw csv.Refusal("the row", "no more cells than the header has", csv.Record);
            if (Number(Restart, DefaultRestart) != 0) allocator = new Allocator();
            Real dt = (Real)Number(Dt, DefaultDt);
            double[] lost = Faults(Lost), wear = Faults(Wear), stuck = Faults(Stuck);
            Func<int, Real> health = k => (Real)(lost[k] == 1 ? 0 : double.IsNaN(wear[k]) ? 1 : 1 - wear[k]);
#if GIMBALS
            for (int g = 0; g < Model.Gimbals; g++)
            {
                double jam = stuck[Model.Actuators + g];
                allocator.Place(g, double.IsNaN(jam) ? allocator.angles[g] : jam, !double.IsNaN(jam));
            }
#endif
#if SHIP

            var live = new Thruster[Model.Actuators];
            for (int k = 0; k < live.Length; k++)
            {
                live[k] = Thruster.Default((Actuator)k).Scaled(health(k));
                live[k].isStuck = !double.IsNaN(stuck[k]);
                live[k].stuckAt = (Real)stuck[k];
            }
            allocator.SetThrusters(live, live.Length);

            double look = Number(Look, 0) * (Math.PI / 180), turn = place[Look] >= 0 ? Number(Turn, 0) : Number(Turn);
#if MOMENTUM
            allocator.yawRate = (Real)(Number(YawRate, 0) * (Math.PI / 180));
#endif
            Status status = allocator.Step(
                (Real)Number(MoveX), (Real)Number(MoveY), (Real)turn, (Real)Math.Sin(look), (Real)Math.Cos(look), dt);
            for (int k = 0; k < live.Length; k++) results.Add(allocator.throttles[k]);
#else
            for (int k = 0; k < Model.Actuators; k++)
            {
                allocator.Wear(k, health(k));
                allocator.Stick(k, (Real)stuck[k]);
            }

            for (int i = 0; i < Inputs; i++) allocator.demand[i] = (Real)Number(i);
            Status status = allocator.Step(dt);
            foreach (Real command in allocator.command) results.Add(command);
#if AZIMUTHS
            for (int k = 0; k < Model.Actuators; k++)
            {
                if (IsAzimuth[k] != 0) results.Add(allocator.azimuth[k]);
            }
#endif
#if CURVES
            for (int k = 0; k < Model.Actuators; k++)
            {
                if (HasCurve[k] != 0) results.Add(allocator.SignalOf(k));
            }
#endif
#endif
#if GIMBALS
            results.AddRange(allocator.angles);
#endif
            return status;
        }

        // The row's worst error, as a share of each result's range. An empty cell is one where any result is right.
        double CheckRow(List<double> results)
        {
            if (csv.Cells.Count < width) throw csv.Refusal("the row", "as many cells as the header has", csv.Record);
            double worst = 0;
            for (int k = 0; k < results.Count; k++)
            {
                string text = csv.Cells[width - results.Count + k];
                if (text == "") continue;
                double expected = csv.Number(OutputNames[k], text), gap = results[k] - expected;
                if (IsAngle[k] != 0) gap = Math.IEEERemainder(gap, 360);
                double error = double.IsNaN(gap) ? double.PositiveInfinity : Math.Abs(gap) / Ranges[k];
                if (error > Tolerance)
                {
                    output.WriteLine($"line {csv.Line}: {OutputNames[k]} is {results[k]:g9}, not {expected:g9}");
                }
                worst = Math.Max(worst, error);
            }
            return worst;
        }
    }
}
#endif
