using System;
#if DOUBLE
using Real = System.Double;
#else
using Real = System.Single;
#endif

namespace WbAllocation
{
    internal static class Maths
    {
        public const Real Pi = (Real)Math.PI;
        public const Real Unbounded = Real.PositiveInfinity;

        // The largest input that is taken. Its square must not overflow.
#if DOUBLE
        const Real Largest = 1e100;
#else
        const Real Largest = 1e15f;
#endif

        public static Real Root(Real x) => (Real)Math.Sqrt(x);
        public static Real AngleOf(Real y, Real x) => (Real)Math.Atan2(y, x);
        public static Real NearestWhole(Real x) => (Real)Math.Floor(x + 0.5);
        public static Real Lesser(Real a, Real b) => a < b ? a : b;
        public static Real Greater(Real a, Real b) => a > b ? a : b;
        public static Real Confine(Real x, Real lo, Real hi) => Lesser(Greater(x, lo), hi);

        /// <summary>False for NaN too.</summary>
        public static bool IsUsable(Real x) => Math.Abs(x) <= Largest;

        public static Real Dot(Real[] p, Real[] q)
        {
            Real sum = 0;
            for (int i = 0; i < p.Length; i++) sum += p[i] * q[i];
            return sum;
        }
    }
}
