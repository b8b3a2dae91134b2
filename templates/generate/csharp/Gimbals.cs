using System;
using static WbAllocation.Maths;
using static WbAllocation.Model;

namespace WbAllocation
{
    /// <summary>At its gimbal's angle t, this column is Fixed + Along cos t + Across sin t, and acts on x + Offset.</summary>
    internal sealed class Swivel
    {
        public int Gimbal; // or -1
        public readonly double[] Fixed = new double[Rows], Along = new double[Rows], Across = new double[Rows];
        public double Offset, Lo, Hi;
    }

    /// <summary>A set of angles, the best x for them, and what that leaves of each row.</summary>
    internal sealed class Trial
    {
        public readonly double[] Angle = new double[Gimbals], X, Residual = new double[Rows];
        public double Cost;

        public Trial(int most) => X = new double[most];

        public void CopyFrom(Trial other)
        {
            other.Angle.CopyTo(Angle, 0);
            other.X.CopyTo(X, 0);
            other.Residual.CopyTo(Residual, 0);
            Cost = other.Cost;
        }
    }

    /// <summary>
    /// Chooses the gimbals' angles, in degrees, and swings them. A shared angle or a forbidden sector gives the cost
    /// several minima. So each gimbal's arcs are cut into cells, and a Newton descent starts from every cell that might
    /// beat the best so far. Most need no solve: by duality, any solve's residual bounds the cost at every other angle.
    /// </summary>
    internal sealed class AngleSearch
    {
        const double ClearlyBetter = 0.997; // another minimum must cost under this share of the best, so none chatters
        const double Negligible = 1e-11;    // a gain under this share of the cost of commanding nothing is no gain
        const double Settled = 1e-5;        // a descent stops when a step promises under this share of the cost
        const double SameAngle = 1e-6, SameTerm = 1e-9; // of two cells this close, the first is taken
        const double Stride = 45;           // the longest step
        const int MaxSteps = 40, MaxRetries = 8;

        // The caller writes these before a search. A jammed gimbal stays at the angle that it is given.
        public readonly Swivel[] Column;
        public readonly double[] Demand = new double[Rows];
        public readonly bool[] IsJammed = new bool[Gimbals];

        public readonly Trial Best; // the result

        readonly Solver solver;
        readonly Trial trial, next;
        double negligible;
        // For a step: each gimbal's cosine and sine, the ends of its arc, and its variable per degree.
        readonly double[] cos = new double[Gimbals], sin = new double[Gimbals];
        readonly double[] low = new double[Gimbals], high = new double[Gimbals], scale = new double[Gimbals];
        readonly double[] cellCos = new double[Cells], cellSin = new double[Cells];
        readonly double[] bound = new double[Cells]; // no set of angles with that gimbal at that cell costs less
        readonly double[] term = new double[Cells];  // what the cell adds to the latest bound
        readonly int[] leastCell = new int[Gimbals];

        /// <summary>It takes the solver's last variables, one for each gimbal, and leaves other columns in it.</summary>
        public AngleSearch(Solver solver)
        {
            this.solver = solver;
            Column = Array.ConvertAll(solver.V, variable => new Swivel());
            Best = new Trial(Column.Length);
            trial = new Trial(Column.Length);
            next = new Trial(Column.Length);
            for (int c = 0; c < Cells; c++) CosSin(Cell[c], out cellCos[c], out cellSin[c]);
        }

        public int ColumnCount => solver.Count - Gimbals;
        double CostToBeat => ClearlyBetter * Best.Cost - negligible;

        /// <summary>Right angles come out exact.</summary>
        public static void CosSin(double angle, out double cosine, out double sine)
        {
            double quarters = NearestWhole(angle / 90), x = (angle - 90 * quarters) * Pi / 180, c = 1, s = 1;
            for (int k = 16; k > 0; k -= 2)
            {
                c = 1 - c * (x * x) * (1.0 / ((k - 1) * k));
                s = 1 - s * (x * x) * (1.0 / (k * (k + 1)));
            }
            s *= x;
            int quarter = (int)quarters, sign = (quarter & 2) != 0 ? -1 : 1;
            cosine = sign * ((quarter & 1) != 0 ? -s : c);
            sine = sign * ((quarter & 1) != 0 ? c : s);
        }

        /// <summary>Whether a gimbal's members may give thrust at this angle.</summary>
        public static bool Allows(int g, double angle)
        {
            for (int k = FirstArc[g]; k < FirstArc[g + 1]; k++)
            {
                if (angle >= Arc[k, 0] && angle <= Arc[k, 1]) return true;
            }
            return false;
        }

        /// <summary>Whether a gimbal has more than one angle to choose from.</summary>
        public bool CanSwing(int g) => g >= 0 && !IsJammed[g] && FirstCell[g + 1] - FirstCell[g] > 1;

        /// <summary>Puts a gimbal at an angle within its end stops. False, with nothing done, for any other.</summary>
        public bool Place(double[] angles, int g, double angle, bool jammed)
        {
            if (g < 0 || g >= Gimbals || !(angle >= Stops[g, 0] - 1e-4 && angle <= Stops[g, 1] + 1e-4)) return false;
            angles[g] = Confine(angle, Stops[g, 0], Stops[g, 1]); // a float may have rounded past a stop
            IsJammed[g] = jammed;
            return true;
        }

        /// <summary>Writes the allowed angles of least cost to Best.Angle, looking first near `angles`.</summary>
        public void Search(double[] angles)
        {
            negligible = Negligible * Dot(Demand, Demand);
            for (int g = 0; g < Gimbals; g++) Best.Angle[g] = IsJammed[g] ? angles[g] : NearestAllowed(g, angles[g]);
            for (int j = 0; j < solver.Count; j++) Best.X[j] = solver.V[j].X;
            Array.Clear(bound, 0, Cells);
            Descend(Best);
            RaiseBounds(Best);
            while (NextStart(angles))
            {
                Descend(trial);
                RaiseBounds(trial);
                if (trial.Cost < CostToBeat) Best.CopyFrom(trial);
            }
            Pose(Best);
        }

        /// <summary>Moves each angle toward Best.Angle for dt seconds, no faster than its gimbal's rate.</summary>
        public void Swing(double[] angles, double dt)
        {
            for (int g = 0; g < Gimbals; g++)
            {
                double gap = SwingBetween(g, angles[g], Best.Angle[g]), step = SwingRate[g] * dt;
                angles[g] = Wrapped(g, Math.Abs(gap) <= step ? Best.Angle[g] : angles[g] + (gap > 0 ? step : -step));
            }
        }

        // The swing from one angle to another: the short way round, unless there are end stops.
        static double SwingBetween(int g, double from, double to)
        {
            return HasStops[g] != 0 ? to - from : to - from - 360 * NearestWhole((to - from) / 360);
        }

        static double Wrapped(int g, double angle) => Math.Abs(angle) <= 180 ? angle : SwingBetween(g, 0, angle);

        static double NearestAllowed(int g, double angle)
        {
            double nearest = angle, least = Unbounded;
            for (int k = 2 * FirstArc[g]; k < 2 * FirstArc[g + 1] && !Allows(g, angle); k++)
            {
                double edge = Arc[k / 2, k % 2], distance = Math.Abs(SwingBetween(g, angle, edge));
                if (distance <= least) nearest = edge;
                least = Lesser(least, distance);
            }
            return nearest;
        }

        // Gives the solver the problem at a trial's angles, starting from its x. The gimbals' variables are left idle.
        void Pose(Trial t)
        {
            Demand.CopyTo(solver.B, 0);
            for (int g = 0; g < Gimbals; g++)
            {
                Variable v = solver.V[ColumnCount + g];
                CosSin(t.Angle[g], out cos[g], out sin[g]);
                Array.Clear(v.A, 0, Rows);
                v.Lo = v.Hi = v.X = 0;
            }
            for (int j = 0; j < ColumnCount; j++)
            {
                Swivel c = Column[j];
                Variable v = solver.V[j];
                for (int i = 0; i < Rows; i++)
                {
                    v.A[i] = c.Fixed[i];
                    if (c.Gimbal >= 0) v.A[i] += c.Along[i] * cos[c.Gimbal] + c.Across[i] * sin[c.Gimbal];
                    solver.B[i] -= v.A[i] * c.Offset;
                }
                v.Lo = c.Lo;
                v.Hi = c.Hi;
                v.X = t.X[j];
            }
        }

        // Solves the problem that the solver has, and writes all of a trial but its angles.
        void SolveInto(Trial t)
        {
            solver.ColumnsChanged();
            solver.Solve();
            t.Cost = 0;
            for (int j = 0; j < solver.Count; j++)
            {
                t.X[j] = solver.V[j].X;
                t.Cost += t.X[j] * t.X[j];
            }
            t.Cost *= Ridge;
            for (int i = 0; i < Rows; i++)
            {
                t.Residual[i] = -solver.B[i];
                for (int j = 0; j < solver.Count; j++) t.Residual[i] += solver.V[j].A[i] * t.X[j];
                t.Cost += t.Residual[i] * t.Residual[i];
            }
        }

        // Finds the ends of the allowed arc that a gimbal is in. With no end stops, the arcs that meet at 180 are one.
        void FindArc(int g, double angle)
        {
            int first = FirstArc[g], last = FirstArc[g + 1] - 1;
            bool joined = HasStops[g] == 0 && Arc[first, 0] == -180 && Arc[last, 1] == 180;
            low[g] = high[g] = angle;
            for (int k = first; k <= last && !IsJammed[g]; k++)
            {
                if (angle < Arc[k, 0] || angle > Arc[k, 1]) continue;
                low[g] = joined && k == first ? Arc[last, 0] - 360 : Arc[k, 0];
                high[g] = joined && k == last ? Arc[first, 1] + 360 : Arc[k, 1];
            }
        }

        // Makes the posed problem linear in one gimbal's angle. A swing adds the members' slopes, weighted by their
        // thrust, as one more column. It also shortens their push along the old direction: the ridge carries that.
        void Linearise(Trial t, int g, double stride)
        {
            Variable v = solver.V[ColumnCount + g];
            double curvature = 0, thrust = 0;
            for (int j = 0; j < ColumnCount; j++)
            {
                Swivel c = Column[j];
                if (c.Gimbal != g) continue;
                double u = t.X[j] + c.Offset;
                thrust += u * u;
                // Within its bounds, column.residual is -ridge x. That has none of the residual's rounding.
                bool inside = t.X[j] > c.Lo && t.X[j] < c.Hi;
                if (inside) curvature += Ridge * t.X[j] * u;
                for (int i = 0; i < Rows; i++)
                {
                    curvature -= t.Residual[i] * ((inside ? 0 : solver.V[j].A[i]) - c.Fixed[i]) * u;
                    v.A[i] += (c.Across[i] * cos[g] - c.Along[i] * sin[g]) * u;
                }
            }
            double perRadian = Root(Greater(thrust, curvature / Ridge));
            for (int i = 0; i < Rows; i++) v.A[i] = perRadian > 0 ? v.A[i] / perRadian : 0;
            FindArc(g, t.Angle[g]);
            scale[g] = perRadian * (Pi / 180);
            v.Lo = Greater(low[g] - t.Angle[g], -stride) * scale[g];
            v.Hi = Lesser(high[g] - t.Angle[g], stride) * scale[g];
        }

        // Puts a Newton step from a trial in `next`. False if it promises too little to be worth a try.
        bool Propose(Trial t, double stride)
        {
            Pose(t);
            for (int g = 0; g < Gimbals; g++) Linearise(t, g, stride);
            SolveInto(next);
            for (int g = 0; g < Gimbals; g++)
            {
                Variable v = solver.V[ColumnCount + g];
                double angle = t.Angle[g];
                if (scale[g] > 0)
                {
                    // An angle at the edge of its arc must be exactly there, whatever the scale rounds.
                    angle += v.X / scale[g];
                    if (angle < low[g] + 1e-9 && v.X == v.Lo) angle = low[g];
                    if (angle > high[g] - 1e-9 && v.X == v.Hi) angle = high[g];
                }
                next.Angle[g] = Wrapped(g, Confine(angle, low[g], high[g]));
            }
            return t.Cost - next.Cost > Settled * t.Cost + negligible;
        }

        // Solves at a trial's angles, then follows the cost downhill to the nearest minimum.
        void Descend(Trial t)
        {
            double stride = Stride;
            Pose(t);
            SolveInto(t);
            for (int step = 0, retries = 0; step < MaxSteps && retries < MaxRetries && Propose(t, stride); step++)
            {
                Pose(next);
                SolveInto(next);
                if (next.Cost < t.Cost)
                {
                    t.CopyFrom(next);
                    stride = Lesser(Stride, 2 * stride);
                }
                else
                {
                    double longest = 0;
                    for (int g = 0; g < Gimbals; g++) longest = Greater(longest, Math.Abs(next.Angle[g] - t.Angle[g]));
                    stride = Lesser(stride, longest) / 4;
                    retries++;
                }
            }
        }

        // The least that a column can add to the bound, when the residual's product with it is `pull`.
        static double LeastTerm(Swivel c, double pull)
        {
            double x = Confine(-pull / Ridge, c.Lo, c.Hi);
            return 2 * pull * (x + c.Offset) + Ridge * x * x;
        }

        // For any r, the cost is at least  -|r|^2 - 2 r.demand + sum of min over x (2 (r.column) (x + offset) + ridge x^2).
        // Each gimbal's part of that sum depends on its own angle alone.
        void RaiseBounds(Trial t)
        {
            double[] r = t.Residual;
            double total = 0;
            for (int i = 0; i < Rows; i++) total -= r[i] * (r[i] + 2 * Demand[i]);
            Array.Clear(term, 0, Cells);
            for (int j = 0; j < ColumnCount; j++)
            {
                Swivel column = Column[j];
                int g = column.Gimbal;
                double steady = Dot(r, column.Fixed), along = Dot(r, column.Along), across = Dot(r, column.Across);
                if (g >= 0 && !IsJammed[g])
                {
                    for (int c = FirstCell[g]; c < FirstCell[g + 1]; c++)
                    {
                        term[c] += LeastTerm(column, steady + along * cellCos[c] + across * cellSin[c]);
                    }
                }
                else
                {
                    double cosine = 0, sine = 0;
                    if (g >= 0) CosSin(t.Angle[g], out cosine, out sine);
                    total += LeastTerm(column, steady + (along * cosine + across * sine));
                }
            }
            for (int g = 0; g < Gimbals; g++)
            {
                leastCell[g] = FirstCell[g];
                for (int c = FirstCell[g]; c < FirstCell[g + 1]; c++)
                {
                    if (term[c] < term[leastCell[g]] - SameTerm * Math.Abs(term[c])) leastCell[g] = c;
                }
                total += term[leastCell[g]];
            }
            for (int g = 0; g < Gimbals; g++)
            {
                for (int c = FirstCell[g]; c < FirstCell[g + 1]; c++)
                {
                    bound[c] = Greater(total - term[leastCell[g]] + term[c], bound[c]);
                }
            }
        }

        // Sets `trial` to start from the nearest cell that might still beat the best. False if there is none.
        bool NextStart(double[] angles)
        {
            int gimbal = -1, cell = -1;
            double nearest = Unbounded;
            for (int g = 0; g < Gimbals; g++)
            {
                for (int c = FirstCell[g]; c < FirstCell[g + 1] && CanSwing(g); c++)
                {
                    if (!(bound[c] < CostToBeat)) continue;
                    double distance = Math.Abs(SwingBetween(g, angles[g], Cell[c]));
                    if (distance >= nearest - SameAngle) continue;
                    gimbal = g;
                    cell = c;
                    nearest = distance;
                }
            }
            if (cell < 0) return false;
            bound[cell] = Unbounded;
            trial.CopyFrom(Best);
            // The other gimbals start where they are best so far, and at every other cell where the latest bound is least.
            for (int g = 0; g < Gimbals && (cell - FirstCell[gimbal]) % 2 == 1; g++)
            {
                if (!IsJammed[g]) trial.Angle[g] = Cell[leastCell[g]];
            }
            trial.Angle[gimbal] = Cell[cell];
            return true;
        }
    }
}
