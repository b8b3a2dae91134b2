using System;
using static WbAllocation.Maths;
#if DOUBLE
using Real = System.Double;
#else
using Real = System.Single;
#endif

namespace WbAllocation
{
    /// <summary>
    /// Turns a demand on each axis into a command for each actuator. For the demand v it finds the commands u, within
    /// their limits, that minimise  sum (weight (B u - v))^2 + ridge sum (effort (u - preferred))^2.
    /// Model.cs has the numbers. Only the constructor allocates memory.
    /// </summary>
    public sealed class Allocator
    {
        public const int Axes = Model.Rows, Actuators = Model.Actuators;
#if GIMBALS
        const int Columns = Model.Columns, Variables = Columns + Model.Gimbals;
#else
        const int Columns = Model.Columns, Variables = Columns;
#endif

        // The solver's variable is x = effort (u - preferred), which turns the price of effort into a plain ridge.
        readonly Solver solver = new Solver(Variables);
        readonly Real[] health = new Real[Actuators], stuckAt = new Real[Actuators];
        readonly Real[] u = new Real[Columns], lo = new Real[Columns], hi = new Real[Columns];
        readonly Real[] preferredEffect = new Real[Axes];
#if PRIORITIES
        readonly Real[] length = new Real[Axes];
#endif
        bool isStale = true; // the solver's columns and bounds must be written again
#if GIMBALS
        readonly AngleSearch search;
        internal readonly Real[] angles = (Real[])Model.Rest.Clone();
#endif
#if GIMBALS
        readonly Real[] weight = new Real[Axes];
#endif
        internal readonly Real[] demand = new Real[Axes], command = new Real[Actuators];
#if AZIMUTHS
        internal readonly Real[] azimuth = new Real[Actuators];
#endif

        /// <summary>Starts with every actuator healthy, and at zero or as near as its limits allow.</summary>
        public Allocator()
        {
            for (int k = 0; k < Actuators; k++) Repair((Actuator)k);
#if GIMBALS
            search = new AngleSearch(solver);
#endif
            solver.Start(Variables, Model.Ridge);
            MoveTo(null);
        }

        /// <summary>The cap on one solve's iterations.</summary>
        public int MaxIterations { get => solver.MaxIterations; set => solver.MaxIterations = value; }

        /// <summary>How many the last solve took.</summary>
        public int Iterations => solver.Iterations;

        /// <summary>The result, in the units of the vehicle's file.</summary>
        public float Command(Actuator actuator) => (float)command[(int)actuator];
#if AZIMUTHS

        /// <summary>For an azimuth thruster, whose command is a size: its angle in degrees.</summary>
        public float Azimuth(Actuator actuator) => (float)azimuth[(int)actuator];
#endif
#if CURVES

        /// <summary>For a thruster with a thrust curve: what to send it, to get that force.</summary>
        public float Signal(Actuator actuator) => (float)SignalOf((int)actuator);
#endif

        /// <summary>
        /// Finds the commands for a demand, starting from the last ones. dt is the seconds since the last call, which
        /// only rate limits use. If the status is Invalid, each healthy actuator keeps its last command.
        /// </summary>
        public Status Allocate(float[] demand, float dt)
        {
            for (int i = 0; i < Axes; i++) this.demand[i] = demand?.Length == Axes ? demand[i] : Real.NaN;
            return Step(dt);
        }

        /// <summary>The share of its force that an actuator has left, from 1 down to 0. At 0 it is commanded to zero.</summary>
        public Status SetHealth(Actuator actuator, float health) => Wear((int)actuator, health);

        /// <summary>An actuator gives this command whatever it is told, until Repair. The others work around it.</summary>
        public Status SetStuck(Actuator actuator, float command)
        {
            int k = (int)actuator;
            if (!IsActuator(k) || !IsUsable(command)) return Status.Invalid;
            if (command < (float)Model.StuckLimits[k, 0] || command > (float)Model.StuckLimits[k, 1]) return Status.Invalid;
            Stick(k, Confine(command, Model.StuckLimits[k, 0], Model.StuckLimits[k, 1]));
            return Status.Optimal;
        }

        /// <summary>Makes an actuator healthy and free again.</summary>
        public Status Repair(Actuator actuator)
        {
            if (IsActuator((int)actuator)) Stick((int)actuator, Real.NaN);
            return Wear((int)actuator, 1);
        }

#if GIMBALS
        /// <summary>Where a gimbal has swung to, in degrees.</summary>
        public float Angle(Gimbal gimbal) => (float)angles[(int)gimbal];

        /// <summary>Says where a gimbal really is, if you measure it, and whether it is jammed there.</summary>
        public Status SetAngle(Gimbal gimbal, float angle, bool jammed = false) => Place((int)gimbal, angle, jammed);

        internal Status Place(int g, Real angle, bool jammed)
        {
            return search.Place(angles, g, angle, jammed) ? Status.Optimal : Status.Invalid;
        }

#endif
        /// <summary>Says where the actuators stand, which is where the next solve starts. Null is at rest.</summary>
        public Status MoveTo(float[] commands)
        {
            for (int k = 0; commands != null && k < Actuators; k++)
            {
                if (commands.Length != Actuators || !IsUsable(commands[k])) return Status.Invalid;
            }
            solver.Reset();
            for (int j = 0; j < Columns; j++)
            {
                u[j] = Confine(commands == null ? 0 : commands[Owner(j)] * Share(j), Model.Lowest[j], Model.Highest[j]);
                solver.V[j].X = ToVariable(j, u[j]);
            }
            WriteResults();
            return Status.Optimal;
        }

        internal Status Wear(int k, Real left)
        {
            if (!IsActuator(k) || !(left >= 0 && left <= 1)) return Status.Invalid;
            isStale |= left != health[k];
            health[k] = left;
            return Status.Optimal;
        }

        // NaN frees it.
        internal void Stick(int k, Real at)
        {
            isStale |= !at.Equals(stuckAt[k]);
            stuckAt[k] = at;
        }

        internal Status Step(Real dt)
        {
            bool usable = true;
            for (int i = 0; i < Axes; i++) usable &= IsUsable(demand[i]);
#if GIMBALS
            usable &= dt > 0 && IsUsable(dt);
            if (usable) Aim(dt);
            isStale = true;
#endif
#if RATES && !GIMBALS
            usable &= dt > 0 && IsUsable(dt);
#endif
#if RATES
            SetLimits(usable ? dt : 0);
#else
            if (isStale) SetLimits(dt);
#endif
#if NO_RIDGE && !RATES
            // With no ridge, many answers may cost the same. A cold start always picks the same one.
            solver.Reset();
#endif

            Status status = usable ? Solve() : Status.Invalid;
            if (status != Status.Invalid)
            {
                isStale = false;
                for (int j = 0; j < Columns; j++)
                {
                    // A command at a limit must be exactly there, whatever the change of variable rounds.
                    Variable v = solver.V[j];
                    Real found = Confine(v.X / Model.Effort[j] + Model.Preferred[j], lo[j], hi[j]);
                    u[j] = v.X == v.Lo ? lo[j] : v.X == v.Hi ? hi[j] : found;
                }
            }
            WriteResults();
            return status;
        }

        static bool IsActuator(int k) => k >= 0 && k < Actuators;
        static Real ToVariable(int j, Real u) => (u - Model.Preferred[j]) * Model.Effort[j];

#if AZIMUTHS
        // An azimuth thruster has several columns, whose sum fills a polygon just inside its circle.
        static int Owner(int j) => Model.Owner[j];
        static Real Share(int j) => Model.Share[j];
#else
        // Each actuator has one column.
        static int Owner(int j) => j;
        static Real Share(int j) => 1;
#endif

        // Sets how far each column can go in this tick. An actuator that is lost or stuck has no choice.
        void SetLimits(Real dt)
        {
            for (int j = 0; j < Columns; j++)
            {
                int k = Owner(j);
                lo[j] = Model.Lowest[j];
                hi[j] = Model.Highest[j];
#if RATES
                Real from = Confine(u[j], lo[j], hi[j]);
                lo[j] = dt > 0 ? Greater(lo[j], from + Model.RateDown[j] * dt) : from;
                hi[j] = dt > 0 ? Lesser(hi[j], from + Model.RateUp[j] * dt) : from;
#endif
#if GIMBALS
                if (IsBarred(j) && Model.Lowest[j] < Model.Highest[j]) lo[j] = hi[j] = 0;
#endif
                if (!Real.IsNaN(stuckAt[k])) lo[j] = hi[j] = stuckAt[k] * Share(j);
                if (health[k] == 0) lo[j] = hi[j] = 0;
                u[j] = Confine(u[j], lo[j], hi[j]);
                solver.V[j].Lo = ToVariable(j, lo[j]);
                solver.V[j].Hi = ToVariable(j, hi[j]);
            }
        }

        // A lost actuator's column is never used, so it may stay whole.
        Real Strength(int j) => health[Owner(j)] > 0 ? health[Owner(j)] : 1;

#if GIMBALS
        // What a unit of a column gives on an axis now.
        Real EffectOf(int j, int i)
        {
            Real cosine = 0, sine = 0, left = Strength(j);
            if (Model.Gimbal[j] >= 0) AngleSearch.CosSin(angles[Model.Gimbal[j]], out cosine, out sine);
            Real turned = Model.EffectAlong[j, i] * left * cosine + Model.EffectAcross[j, i] * left * sine;
            return Model.Effect[j, i] * left + turned;
        }

        // Whether a column's gimbal points into a forbidden sector.
        bool IsBarred(int j) => Model.Gimbal[j] >= 0 && !AngleSearch.Allows(Model.Gimbal[j], angles[Model.Gimbal[j]]);

        // Gives the search a column. A gimbal that cannot swing is a fixed mount.
        void SetSwivel(int j)
        {
            Swivel c = search.Column[j];
            int k = Owner(j);
            bool swings = search.CanSwing(Model.Gimbal[j]);
            c.Gimbal = Model.Gimbal[j];
            for (int i = 0; i < Axes; i++)
            {
                c.Fixed[i] = (swings ? Model.Effect[j, i] * Strength(j) : EffectOf(j, i)) * weight[i] / Model.Effort[j];
                c.Along[i] = swings ? Model.EffectAlong[j, i] * Strength(j) * weight[i] / Model.Effort[j] : 0;
                c.Across[i] = swings ? Model.EffectAcross[j, i] * Strength(j) * weight[i] / Model.Effort[j] : 0;
            }
            c.Offset = Model.Effort[j] * Model.Preferred[j];
            c.Lo = ToVariable(j, !swings && IsBarred(j) ? 0 : Model.Lowest[j]);
            c.Hi = ToVariable(j, !swings && IsBarred(j) ? 0 : Model.Highest[j]);
            if (!Real.IsNaN(stuckAt[k])) c.Lo = c.Hi = ToVariable(j, stuckAt[k] * Share(j));
            if (health[k] == 0) c.Lo = c.Hi = ToVariable(j, 0);
        }

        // Swings the gimbals toward the angles of least cost.
        void Aim(Real dt)
        {
            bool anyLive = false;
            Model.Weight.CopyTo(weight, 0);
            for (int j = 0; j < Columns; j++)
            {
                Swivel c = search.Column[j];
                SetSwivel(j);
                anyLive |= search.CanSwing(c.Gimbal) && (c.Lo != -c.Offset || c.Hi != -c.Offset);
            }
            if (!anyLive) return;
#if PRIORITIES

            // In the choice of angles, each group of axes weighs Tier times as much as the next.
            for (int i = 0; i < Axes; i++)
            {
                Real square = 0;
                for (int j = 0; j < Columns; j++)
                {
                    Swivel c = search.Column[j];
                    square += c.Fixed[i] * c.Fixed[i] + c.Along[i] * c.Along[i] + c.Across[i] * c.Across[i];
                }
                length[i] = Root(square);
            }
            Real later = 0;
            for (int group = Model.Groups - 1; group >= 0; group--)
            {
                Real gain = 1;
                for (int i = 0; i < Axes; i++)
                {
                    if (Model.Group[i] == group && length[i] > 0) gain = Greater(gain, Model.Tier * later / length[i]);
                }
                for (int i = 0; i < Axes; i++)
                {
                    if (Model.Group[i] != group) continue;
                    weight[i] *= gain;
                    later = Greater(later, gain * length[i]);
                }
            }
            for (int j = 0; j < Columns; j++) SetSwivel(j);

#endif
            for (int i = 0; i < Axes; i++) search.Demand[i] = demand[i] * weight[i];
            search.Search(angles);
            search.Swing(angles, dt);
        }
#else
        Real EffectOf(int j, int i) => Model.Effect[j, i] * Strength(j);
#endif

        // Writes axis i to a row of the solver's, times `gain`. Returns the row's length before that.
        Real SetRow(int row, int i, Real gain)
        {
            Real square = 0;
            preferredEffect[i] = 0;
            for (int j = 0; j < Columns; j++)
            {
                Real effect = EffectOf(j, i), entry = effect * Model.Weight[i] / Model.Effort[j];
                solver.V[j].A[row] = entry * gain;
                preferredEffect[i] += effect * Model.Preferred[j];
                square += entry * entry;
            }
            return Root(square);
        }

#if PRIORITIES
        // Sequential least squares (Harkegard 2002): one solve for each group of axes. A group that has been served is
        // held where it is, by weighing its rows Hold times as much as any that is being served.
        Status Solve()
        {
            Status status = Status.Optimal;
            for (int group = 0; group < Model.Groups && status != Status.Invalid; group++)
            {
                Real longest = Root(Model.Ridge);
                for (int row = 0; row < Axes; row++)
                {
                    int i = Model.ByPriority[row];
                    bool served = Model.Group[i] == group;
                    length[i] = SetRow(row, i, served ? 1 : 0);
                    solver.B[row] = served ? (demand[i] - preferredEffect[i]) * Model.Weight[i] : 0;
                    if (served) longest = Greater(longest, length[i]);
                }
                for (int row = 0; Model.Group[Model.ByPriority[row]] < group; row++)
                {
                    int i = Model.ByPriority[row];
                    if (length[i] > 0) SetRow(row, i, Model.Hold * (longest > 0 ? longest : 1) / length[i]);
                    for (int j = 0; j < Columns; j++) solver.B[row] += solver.V[j].A[row] * solver.V[j].X;
                }
                solver.ColumnsChanged();
                Status found = solver.Solve();
                if (found != Status.Optimal) status = found;
            }
            return status;
        }
#else
        Status Solve()
        {
            if (isStale)
            {
                for (int i = 0; i < Axes; i++) SetRow(i, i, 1);
                solver.ColumnsChanged();
            }
            for (int i = 0; i < Axes; i++) solver.B[i] = (demand[i] - preferredEffect[i]) * Model.Weight[i];
            return solver.Solve();
        }
#endif

        void WriteResults()
        {
#if AZIMUTHS
            for (int k = 0, j = 0; k < Actuators; k++)
            {
                int first = j;
                Real along = 0, across = 0;
                for (; j < Columns && Owner(j) == k; j++)
                {
                    along += Model.OwnAlong[j] * u[j];
                    across += Model.OwnAcross[j] * u[j];
                }
                command[k] = j > first + 1 ? Root(along * along + across * across) : along;
                azimuth[k] = j > first + 1 ? AngleOf(across, along) * 180 / Pi : 0;
            }
#else
            for (int j = 0; j < Columns; j++) command[j] = u[j];
#endif
        }
#if CURVES

        // Where a stretch of signals all give the force, as a dead band gives zero, it is the middle of the stretch.
        internal Real SignalOf(int actuator)
        {
            Real[,] curve = Model.Curve;
            Real force = command[actuator];
            int from = Model.FirstPoint[actuator], to = Model.FirstPoint[actuator + 1], nearest = from;
            if (from == to) return force;
            for (int k = from; k < to; k++)
            {
                if (Math.Abs(curve[k, 1] - force) < Math.Abs(curve[nearest, 1] - force)) nearest = k;
            }
            if (Math.Abs(curve[nearest, 1] - force) <= Model.SameForce[actuator])
            {
                int last = nearest;
                while (last + 1 < to && curve[last + 1, 1] == curve[nearest, 1]) last++;
                return (curve[nearest, 0] + curve[last, 0]) / 2;
            }
            for (int k = from + 1; k < to; k++)
            {
                if ((curve[k, 1] > force) == (curve[k - 1, 1] > force)) continue;
                Real share = (force - curve[k - 1, 1]) / (curve[k, 1] - curve[k - 1, 1]);
                return curve[k - 1, 0] + share * (curve[k, 0] - curve[k - 1, 0]);
            }
            return curve[nearest, 0];
        }
#endif
    }
}
