using System;
using static WbAllocation.Maths;
#if DOUBLE
using Real = System.Double;
#else
using Real = System.Single;
#endif

namespace WbAllocation
{
    /// <summary>What one thruster gives at full throttle now, after any damage. All zeros is a lost thruster.</summary>
    public struct Thruster
    {
        internal Real right, forward, yaw, lowest, stuckAt;
        internal bool isStuck;
#if GIMBALS
        internal Real swungYaw;
        int gimbalFromOne; // so that an empty struct is on none
        internal int GimbalPlace => gimbalFromOne - 1;
#endif
#if MOMENTUM
        internal Real lag, minPulse;
#endif

        /// <param name="right">To starboard, in m/s^2.</param>
        /// <param name="forward">To the bow, in m/s^2.</param>
#if MOMENTUM
        /// <param name="yaw">Clockwise seen from above, in rad/s^2.</param>
#else
        /// <param name="yaw">Clockwise seen from above, in rad/s.</param>
#endif
        /// <param name="reverses">Its throttle runs from -1 to 1, and not from 0 to 1.</param>
        public Thruster(float right, float forward, float yaw, bool reverses = false)
        {
            this = new Thruster { right = right, forward = forward, yaw = yaw, lowest = reverses ? -1 : 0 };
        }

        /// <summary>A thruster of the ship that this was made for, intact.</summary>
        public static Thruster Default(Actuator actuator)
        {
            Real[,] all = Model.Thrusters;
            int j = (int)actuator;
            var t = new Thruster { right = all[j, 0], forward = all[j, 1], yaw = all[j, 2], lowest = all[j, 3] };
#if GIMBALS
            t.gimbalFromOne = (int)all[j, 6] + 1;
            t.swungYaw = all[j, 7];
#endif
#if MOMENTUM
            t.lag = all[j, all.GetLength(1) - 2];
            t.minPulse = all[j, all.GetLength(1) - 1];
#endif
            return t;
        }

        /// <summary>The same thruster with only a share of its thrust left, from 1 down to 0.</summary>
        public Thruster WithHealth(float health) => Scaled(health);

        /// <summary>The same thruster, giving this throttle whatever it is told.</summary>
        public Thruster StuckAt(float throttle)
        {
            Thruster t = this;
            t.isStuck = true;
            t.stuckAt = throttle;
            return t;
        }

#if GIMBALS
        /// <summary>The same thruster on a gimbal at 0. swungYaw is its yaw if it were swung 90 degrees clockwise.</summary>
        public Thruster OnGimbal(Gimbal gimbal, float swungYaw)
        {
            Thruster t = this;
            t.gimbalFromOne = (int)gimbal + 1;
            t.swungYaw = swungYaw;
            return t;
        }

#endif
#if MOMENTUM
        /// <summary>The same thruster with a time constant and, if it is on/off, a shortest firing, in s.</summary>
        public Thruster WithLag(float lag, float minPulse = 0)
        {
            Thruster t = this;
            t.lag = lag;
            t.minPulse = minPulse;
            return t;
        }

#endif
        internal Thruster Scaled(Real health)
        {
            Thruster t = this;
            t.right *= health;
            t.forward *= health;
            t.yaw *= health;
#if GIMBALS
            t.swungYaw *= health;
#endif
            return t;
        }

        internal bool IsSound()
        {
#if GIMBALS
            if (GimbalPlace < -1 || GimbalPlace >= Model.Gimbals || !IsUsable(swungYaw)) return false;
#endif
#if MOMENTUM
            if (!(lag >= 0 && minPulse >= 0 && IsUsable(lag + minPulse))) return false;
#endif
            if (isStuck && !(stuckAt >= lowest && stuckAt <= 1)) return false;
            return IsUsable(right) && IsUsable(forward) && IsUsable(yaw);
        }

        internal Real Along(int axis) => axis == 0 ? right : axis == 1 ? forward : yaw;
#if GIMBALS
        internal Real Across(int axis) => axis == 0 ? forward : axis == 1 ? -right : swungYaw;
#endif
    }

    /// <summary>What the pilot asks for in one tick.</summary>
    public struct Controls
    {
        /// <summary>To starboard and to the bow, from -1 to 1: shares of the most that the ship can give.</summary>
        public float MoveX, MoveY;

        /// <summary>Clockwise, likewise. If it is 0, the ship steers to the look.</summary>
        public float Turn;

        /// <summary>Where to point the nose, in the ship's own frame. Both 0 is no look.</summary>
        public float LookRight, LookForward;
#if MOMENTUM

        /// <summary>How fast the ship is turning, in rad/s clockwise.</summary>
        public float YawRate;
#endif
    }

    /// <summary>
#if TURN_FIRST
    /// The turn-first allocator. Over the throttles u and four slack variables e, it minimises
    ///     (1000 yaw miss)^2 + sum (100 (move miss - e+ + e-))^2 + sum (0.3 (e + 10))^2 + sum (0.1 u)^2
    /// where a miss is what the ship gets less what was asked, over the axis's larger capacity. The offset of 10 makes
    /// the price of missing a move nearly linear, so the turn is served first.
#else
    /// The allocator. Over the throttles u, it minimises  sum (weight miss / capacity)^2 + ridge sum u^2,  where an
    /// axis's miss is what the ship gets less what was asked.
#endif
    /// Make one for each ship. Only the constructor allocates memory.
    /// </summary>
    public sealed class Allocator
    {
        const int Right = 0, Forward = 1, Yaw = 2;
        const int Spare = Model.SpareVariables; // the solver's variables that are no throttle

        readonly Solver solver;
        readonly Thruster[] thrusters;
        readonly Real[,] effect; // what each gives on each axis now
        readonly Real[] positive = new Real[3], negative = new Real[3]; // the most that each axis can give, each way
        readonly Real[] demand = new Real[3];
        readonly Real[] gains = new Real[3]; // what each axis's row was last multiplied by, or -1
        int count = -1;
        bool isStale; // the capacities must be summed again
        internal readonly Real[] throttles;
#if GIMBALS
        readonly AngleSearch search;
        internal readonly Real[] angles = (Real[])Model.Rest.Clone();
#endif
#if GIMBALS && MOMENTUM && !TURN_FIRST
        readonly Real[] rests = new Real[Model.Gimbals];
#endif
#if MOMENTUM
        internal Real yawRate;
        Real underWay; // the angular acceleration that past throttles have brought on
#else
        int way; // the way round that steering has chosen: 1 clockwise, -1, or 0
#endif

        /// <summary>Starts with the default thrusters, all off, and room for a ship with `maxThrusters`.</summary>
        public Allocator(int maxThrusters = Model.MaxThrusters)
        {
            int most = Math.Max(maxThrusters, Model.Actuators);
            solver = new Solver(most + Spare);
#if GIMBALS
            search = new AngleSearch(solver);
#endif
            thrusters = new Thruster[most];
            effect = new Real[most, 3];
            throttles = new Real[most];
            for (int j = 0; j < Model.Actuators; j++) thrusters[j] = Thruster.Default((Actuator)j);
            SetThrusters(thrusters, Model.Actuators);
        }

        /// <summary>The cap on one solve's iterations.</summary>
        public int MaxIterations { get => solver.MaxIterations; set => solver.MaxIterations = value; }

        /// <summary>How many the last solve took.</summary>
        public int Iterations => solver.Iterations;

        /// <summary>The result, for the thruster at this place in the list.</summary>
        public float Throttle(int thruster) => (float)throttles[thruster];

        public float Throttle(Actuator actuator) => Throttle((int)actuator);

#if GIMBALS
        /// <summary>Where a gimbal has swung to, in degrees.</summary>
        public float Angle(Gimbal gimbal) => (float)angles[(int)gimbal];

        /// <summary>Says where a gimbal really is, if you measure it, and whether it is jammed there.</summary>
        public Status SetAngle(Gimbal gimbal, float angle, bool jammed = false) => Place((int)gimbal, angle, jammed);

        internal Status Place(int g, Real angle, bool jammed)
        {
            isStale = true;
            return search.Place(angles, g, angle, jammed) ? Status.Optimal : Status.Invalid;
        }

#endif
        /// <summary>
        /// Gives it any ship's thrusters: the first `count` of `live`. Call it whenever they change, or at every tick.
        /// If the status is Invalid, a thruster with a bad number counts as lost, and a bad count changes nothing.
        /// </summary>
        public Status SetThrusters(Thruster[] live, int count)
        {
            if (live == null || count < 0 || count > live.Length || count > thrusters.Length) return Status.Invalid;
            if (count != this.count) StartProblem(count);
            Status status = Status.Optimal;
            for (int j = 0; j < count; j++)
            {
                bool isSound = live[j].IsSound();
                thrusters[j] = isSound ? live[j] : new Thruster();
                if (!isSound) status = Status.Invalid;
            }
            isStale = true;
            return status;
        }

        /// <summary>Finds the throttles for a tick of dt seconds. If the status is Invalid, they are 0.</summary>
        public Status Allocate(Controls controls, float dt)
        {
#if MOMENTUM
            yawRate = controls.YawRate;
#endif
            return Step(controls.MoveX, controls.MoveY, controls.Turn, controls.LookRight, controls.LookForward, dt);
        }

        internal Status Step(Real moveX, Real moveY, Real turn, Real lookRight, Real lookForward, Real dt)
        {
            bool usable = IsUsable(moveX) && IsUsable(moveY) && IsUsable(turn) && IsUsable(lookRight)
                && IsUsable(lookForward) && IsUsable(dt) && dt > 0;
#if MOMENTUM
            usable &= IsUsable(yawRate);
#endif
            if (isStale)
            {
                ReadThrusters();
                SumCapacities();
                isStale = false;
            }
            Status status = Status.Invalid;
            if (usable)
            {
                demand[Right] = ShareOf(Right, moveX);
                demand[Forward] = ShareOf(Forward, moveY);
                Real steered = turn == 0 ? Steer(lookRight, lookForward, dt) : Steer(0, 0, dt);
                demand[Yaw] = turn == 0 ? steered : ShareOf(Yaw, turn);
#if GIMBALS

                // The throttles are found at the angles that the gimbals really reach.
                Weigh();
                Search(angles);
                search.Swing(angles, dt);
                ReadThrusters();
#endif
                Weigh();
                status = solver.Solve();
            }
            for (int j = 0; j < count; j++) throttles[j] = status == Status.Invalid ? 0 : solver.V[j].X;
            return status;
        }

        // Sets each thruster's effect and bounds. One that gives nothing is pinned to zero, and a stuck one to its throttle.
        void ReadThrusters()
        {
            for (int j = 0; j < count; j++)
            {
                Thruster t = thrusters[j];
                Variable v = solver.V[j];
                v.Lo = t.isStuck ? t.stuckAt : t.lowest;
                v.Hi = t.isStuck ? t.stuckAt : 1;
#if GIMBALS
                int g = t.GimbalPlace;
                Real cosine = 1, sine = 0;
                if (g >= 0) AngleSearch.CosSin(angles[g], out cosine, out sine);
                for (int axis = 0; axis < 3; axis++) effect[j, axis] = t.Along(axis) * cosine + t.Across(axis) * sine;
                if (g >= 0 && !t.isStuck && !AngleSearch.Allows(g, angles[g])) v.Lo = v.Hi = 0;
#else
                for (int axis = 0; axis < 3; axis++) effect[j, axis] = t.Along(axis);
#endif
                if (effect[j, Right] == 0 && effect[j, Forward] == 0 && effect[j, Yaw] == 0) v.Lo = v.Hi = 0;
            }
            for (int axis = 0; axis < 3; axis++) gains[axis] = -1;
        }

        void SumCapacities()
        {
            for (int axis = 0; axis < 3; axis++)
            {
                Real up = 0, down = 0;
#if GIMBALS
                for (int g = 0; g < Model.Gimbals; g++)
                {
                    if (!search.CanSwing(g)) continue;
                    up += MostSwung(g, axis, 1);
                    down += MostSwung(g, axis, -1);
                }
#endif
                for (int j = 0; j < count; j++)
                {
#if GIMBALS
                    if (search.CanSwing(thrusters[j].GimbalPlace)) continue;
#endif
                    Real atTop = effect[j, axis] * solver.V[j].Hi, atBottom = effect[j, axis] * solver.V[j].Lo;
                    up += Greater(atTop, atBottom);
                    down -= Lesser(atTop, atBottom);
                }
                // A stuck thruster can outweigh all that opposes it.
                positive[axis] = Greater(up, 0);
                negative[axis] = Greater(down, 0);
            }
        }

        // A share of the most that an axis can give on that side.
        Real ShareOf(int axis, Real share) => Confine(share, -1, 1) * (share < 0 ? negative[axis] : positive[axis]);

        // Writes the axes' rows of the problem. An axis with no capacity gets a row of zeros, which leaves it out.
        void Weigh()
        {
            bool changed = false;
            for (int axis = 0; axis < 3; axis++)
            {
                Real scale = Greater(positive[axis], negative[axis]);
#if DIRECTIONAL
                Real side = demand[axis] > 0 ? positive[axis] : demand[axis] < 0 ? negative[axis] : 0;
                if (side > 0) scale = side;
#endif
                Real gain = scale > 0 ? Model.Weight[axis] / scale : 0;
                solver.B[axis] = demand[axis] * gain;
                if (gain == gains[axis]) continue;
                gains[axis] = gain;
                for (int j = 0; j < count; j++) solver.V[j].A[axis] = effect[j, axis] * gain;
                changed = true;
            }
            if (changed) solver.ColumnsChanged();
        }

#if GIMBALS
        // The most that a gimbal's members give on one side of an axis at an angle, and where those throttles peak.
        Real MostAt(int g, int axis, int side, Real angle, out Real x, out Real y)
        {
            AngleSearch.CosSin(angle, out Real cosine, out Real sine);
            x = y = 0;
            for (int j = 0; j < count; j++)
            {
                if (thrusters[j].GimbalPlace != g) continue;
                Thruster t = thrusters[j];
                Real p = side * t.Along(axis), q = side * t.Across(axis);
                Real throttle = t.isStuck ? t.stuckAt : p * cosine + q * sine > 0 ? 1 : t.lowest;
                x += p * throttle;
                y += q * throttle;
            }
            return x * cosine + y * sine;
        }

        // The most at any allowed angle. While no throttle changes it is a sinusoid, so that is at a peak or an arc's end.
        Real MostSwung(int g, int axis, int side)
        {
            Real most = -Unbounded, last = Unbounded, x, y;
            for (int k = 2 * Model.FirstArc[g]; k < 2 * Model.FirstArc[g + 1]; k++)
            {
                most = Greater(most, MostAt(g, axis, side, Model.Arc[k / 2, k % 2], out x, out y));
            }
            for (int angle = 0; angle < 360; angle += 5)
            {
                MostAt(g, axis, side, angle, out x, out y);
                Real peak = AngleOf(y, x) * 180 / Pi;
                for (int turn = -360; turn <= 360 && peak != last; turn += 360)
                {
                    if (AngleSearch.Allows(g, peak + turn)) most = Greater(most, MostAt(g, axis, side, peak, out x, out y));
                }
                last = peak;
            }
            return most;
        }

        // Finds the angles of least cost for the demand that was last weighed, looking first near `from`.
        void Search(Real[] from)
        {
            solver.B.CopyTo(search.Demand, 0);
            for (int j = 0; j < search.ColumnCount; j++)
            {
                Thruster t = j < count ? thrusters[j] : new Thruster();
                Variable v = solver.V[j];
                Swivel c = search.Column[j];
                c.Gimbal = t.GimbalPlace;
                for (int i = 0; i < Model.Rows; i++)
                {
                    c.Fixed[i] = c.Gimbal >= 0 ? 0 : v.A[i];
                    c.Along[i] = c.Gimbal >= 0 && i < 3 ? t.Along(i) * gains[i] : 0;
                    c.Across[i] = c.Gimbal >= 0 && i < 3 ? t.Across(i) * gains[i] : 0;
                }
                // One that points into a forbidden sector now may fire at the angles that are searched.
                bool opens = search.CanSwing(c.Gimbal) && !t.isStuck;
                c.Offset = 0;
                c.Lo = opens ? t.lowest : v.Lo;
                c.Hi = opens ? 1 : v.Hi;
            }
            search.Search(from);
            ReadThrusters();
        }

#endif
#if MOMENTUM
        // The angular acceleration that the ship gets when it asks for all of it one way: 1 clockwise, or -1.
        Real Braking(int way)
        {
#if TURN_FIRST
            return way > 0 ? positive[Yaw] : negative[Yaw];
#else
            // The allocator trades yaw against the move, so it delivers less than the capacity.
            demand[Yaw] = way > 0 ? positive[Yaw] : -negative[Yaw];
            Weigh();
#if GIMBALS
            Real gain = gains[Yaw];
            for (int g = 0; g < Model.Gimbals; g++) rests[g] = search.IsJammed[g] ? angles[g] : Model.Rest[g];
            Search(rests);
            return gain > 0 ? way * (search.Best.Residual[Yaw] + search.Demand[Yaw]) / gain : 0;
#else
            Real given = 0;
            solver.Solve();
            for (int j = 0; j < count; j++) given += effect[j, Yaw] * solver.V[j].X;
            return gains[Yaw] > 0 ? way * given : 0;
#endif
#endif
        }

        // How the ship's yaw answers a command. Times are means in which each thruster counts by its yaw.
        struct Response
        {
            public Real Lag, RmsLag, Pulse, Swing; // the swing is a gimbal's, from end to end
            public Real Commanded;                 // what the last throttles ask for
            public Real Clockwise, Anticlockwise;  // the most each way, without waiting for a gimbal
        }

        Response ReadResponse()
        {
            var r = new Response();
            Real total = 0, swungTotal = 0;
            for (int j = 0; j < count; j++)
            {
                Thruster t = thrusters[j];
                Real yaw = effect[j, Yaw], lo = solver.V[j].Lo, hi = solver.V[j].Hi, weight = Math.Abs(yaw), ready = yaw;
                r.Commanded += yaw * Confine(throttles[j] > Model.CutOff || t.minPulse > 0 ? throttles[j] : 0, lo, hi);
#if GIMBALS
                if (search.CanSwing(t.GimbalPlace))
                {
                    Real span = Model.Stops[t.GimbalPlace, 1] - Model.Stops[t.GimbalPlace, 0];
                    Real swung = Math.Abs(t.swungYaw) * Lesser(1, span / 120);
                    weight = Math.Abs(t.yaw) + swung;
                    ready = 0;
                    swungTotal += swung;
                    r.Swing += swung * span / Model.SwingRate[t.GimbalPlace];
                }
#endif
                r.Clockwise += Greater(ready * lo, ready * hi);
                r.Anticlockwise -= Lesser(ready * lo, ready * hi);
                total += weight;
                r.Lag += weight * t.lag;
                r.RmsLag += weight * t.lag * t.lag;
                r.Pulse += weight * t.minPulse;
            }
            if (total == 0) return r;
            r.Lag /= total;
            r.RmsLag = Root(r.RmsLag / total);
            r.Pulse /= total;
            if (swungTotal > 0) r.Swing /= swungTotal;
            return r;
        }

        // The speed w at which  w^2 / (2 brake) + w lead  is the angle left. The lead makes the last of it gentle.
        static Real ApproachSpeed(Real angle, Real brake, Real lead)
        {
            return brake > 0 ? 2 * angle / (lead + Root(lead * lead + 2 * angle / brake)) : 0;
        }

        // The angular acceleration that turns the nose to the look, and stops it there. With no look, the ship spins on.
        Real Steer(Real right, Real forward, Real dt)
        {
            Response r = ReadResponse();
            Real lag = r.Lag;
            underWay += (r.Commanded - underWay) * dt / (lag + dt);
            if (right == 0 && forward == 0) return 0;

            // Behind a lag, heading + lag * rate answers as a ship with no lag would, so that is what is steered.
            Real clockwise = Braking(1), anticlockwise = Braking(-1), spin = yawRate + lag * underWay;
            Real error = AngleOf(right, forward) - lag * yawRate - spin * dt / 2;

            // Of the headings that face the look, it takes the one nearest to where it could stop. A tie goes clockwise.
            Real against = spin > 0 ? anticlockwise : clockwise;
            Real stop = against > 0 ? spin * Math.Abs(spin) / (2 * against) : 0;
            error += 2 * Pi * NearestWhole((stop - error) / (2 * Pi) + Model.NoError);

            // With a slow gimbal it may do better to brake at once, with the other thrusters alone.
            Real lead = Model.LeadTicks * dt + r.RmsLag - lag / 2 + r.Pulse, left = Math.Abs(error);
            Real brake = Model.Reserve * (error > 0 ? anticlockwise : clockwise);
            Real ready = Lesser(brake, Model.Reserve * (error > 0 ? r.Anticlockwise : r.Clockwise));
            Real speed = Greater(ApproachSpeed(left, brake, lead + r.Swing), ApproachSpeed(left, ready, lead));
            Real settling = dt + 3 * Lesser(dt, lag) + (r.Pulse + (ready > 0 ? 0 : r.Swing)) / 4;
            Real wanted = ((error > 0 ? speed : -speed) - spin) / settling;
            return Confine(wanted, -negative[Yaw], positive[Yaw]);
        }
#else
        // The yaw rate that takes the nose to the look, the quicker way round.
        Real Steer(Real right, Real forward, Real dt)
        {
            Real length = Root(right * right + forward * forward), error = length > 0 ? AngleOf(right, forward) : 0;
            Real shortArc = Math.Abs(error), longArc = 2 * Pi - shortArc;
            int shortWay = error > 0 ? 1 : -1;
            if (shortArc < Model.NoError) return way = 0;

            // Each way's time, multiplied by both capacities, so that a capacity of zero needs no division.
            Real clockwise = (error > 0 ? shortArc : longArc) * negative[Yaw];
            Real anticlockwise = (error > 0 ? longArc : shortArc) * positive[Yaw];
            if (shortArc < Model.AlwaysShort) way = shortWay;
            else if (way < 0) way = clockwise < Model.Margin * anticlockwise ? 1 : -1;
            else way = anticlockwise < (way > 0 ? Model.Margin : Model.Tie) * clockwise ? -1 : 1;

            Real left = way == shortWay ? shortArc : longArc;
            Real share = way == shortWay && forward > 0 ? Root(Math.Abs(right) / length) : 1;
            return way * Lesser(share * (way > 0 ? positive[Yaw] : negative[Yaw]), left / dt);
        }
#endif

        void StartProblem(int count)
        {
            this.count = count;
            Array.Clear(throttles, 0, throttles.Length);
            solver.Start(count + Spare, Model.Ridge);
#if TURN_FIRST

            // The ridge prices the slacks too, so their own rows hold only the rest of their price.
            Real price = Model.SlackWeight * Model.SlackWeight, entry = Root(price - Model.Ridge);
            for (int k = 0; k < 4; k++)
            {
                Variable slack = solver.V[count + k];
                slack.A[k / 2] = k % 2 == 0 ? -Model.Weight[k / 2] : Model.Weight[k / 2];
                slack.A[3 + k] = entry;
                slack.Hi = Model.MaxSlack;
                solver.B[3 + k] = -price * Model.SlackOffset / entry;
            }
#endif
        }
    }
}
