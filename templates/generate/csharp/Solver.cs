using System;
using static WbAllocation.Maths;
#if DOUBLE
using Real = System.Double;
#else
using Real = System.Single;
#endif

namespace WbAllocation
{
    public enum Status
    {
        /// <summary>The best answer.</summary>
        Optimal,
        /// <summary>Out of iterations: within every limit, but not the best.</summary>
        Capped,
        /// <summary>An input was NaN, infinite or out of range.</summary>
        Invalid,
    }

    /// <summary>A variable and its column of A. The caller writes A, Lo, Hi and X.</summary>
    internal sealed class Variable
    {
        public readonly Real[] A = new Real[Model.Rows];
        public Real Lo, Hi;
        public Real X;      // the warm start, and the result
        public Real Target; // if it is free: where it would go with no bounds
#if DOUBLE
        public Real Norm;   // the length of A
        public Real Gain;   // 1 over its pivot
        public readonly Real[] U = new Real[Model.Rows]; // what the free columns before it leave of A
#endif
    }

    /// <summary>
    /// Bounded least squares: minimises |A x - b|^2 + ridge |x|^2, with each x between its bounds. It is a primal active
    /// set (Stark and Parker 1995; Harkegard 2002): solve for the free variables, move toward that point until a bound
    /// is in the way, and on arriving free those that the cost pulls off their bounds.
#if DOUBLE
    /// A quick search goes first, and checks its own answer. If it cannot vouch for it, a careful one goes on from there.
#endif
    /// </summary>
    internal sealed class Solver
    {
        const int Rows = Model.Rows;
#if DOUBLE
        const Real Noise = 1e-28;           // an entry is rounding if its square is under this share of its bulk
        const Real VisibleFall = 1 - 1e-14; // a cost has fallen if it is under this share of the last
#else
        const Real Noise = 1e-12f;          // an entry is rounding if its square is under this share of its bulk
        const Real VisibleFall = 1 - 1e-6f; // a cost has fallen if it is under this share of the last
#endif
        const int Patience = 3; // a variable freed this often with no fall is pulled only by rounding

        public readonly Variable[] V;
        public readonly Real[] B = new Real[Rows];
        public int MaxIterations;
        public int Iterations;

        Real ridge;
        int count;
        readonly int[] order; // the free variables, which are being solved for, then those held where they are
        int free;
        int factorised;       // how many at the start of the order have their U and Gain

        // The careful search's copy of [A b; sqrt(ridge) I 0], rotated so that the free columns are upper triangular.
        readonly Real[][] entry, bulk; // bulk is each entry's square, had nothing cancelled
        readonly Real[] scale, pull, weight, residual;
        readonly int[] place; // the columns of the triangle, then the others, then b
        readonly int[] tries; // how often each has been freed since the cost last fell
        int rank, height;

        /// <summary>Takes all of the memory that up to `most` variables need.</summary>
        public Solver(int most)
        {
            MaxIterations = 100 + 20 * most;
            V = new Variable[most];
            for (int j = 0; j < most; j++) V[j] = new Variable();
            entry = new Real[Rows + most][];
            bulk = new Real[Rows + most][];
            for (int i = 0; i < Rows + most; i++)
            {
                entry[i] = new Real[most + 1];
                bulk[i] = new Real[most + 1];
            }
            scale = new Real[most];
            pull = new Real[most];
            weight = new Real[most];
            residual = new Real[Rows + most];
            order = new int[most];
            place = new int[most + 1];
            tries = new int[most];
        }

        public int Count => count;

        /// <summary>Starts a problem of zeros, with `count` variables.</summary>
        public void Start(int count, Real ridge)
        {
            this.count = count;
            this.ridge = ridge;
            Array.Clear(B, 0, Rows);
            for (int j = 0; j < count; j++)
            {
                Array.Clear(V[j].A, 0, Rows);
                V[j].Lo = V[j].Hi = 0;
            }
            ColumnsChanged();
            Reset();
        }

        /// <summary>Call it after writing any column. Bounds and B may change without it.</summary>
        public void ColumnsChanged()
        {
#if DOUBLE
            for (int j = 0; j < count; j++) V[j].Norm = Root(Dot(V[j].A, V[j].A));
#endif
            factorised = 0;
        }

        /// <summary>Sets every X to zero, for a cold start.</summary>
        public void Reset()
        {
            for (int j = 0; j < count; j++)
            {
                V[j].X = 0;
                order[j] = j;
            }
            free = factorised = 0;
        }

        /// <summary>Whatever the status, each X ends within its bounds.</summary>
        public Status Solve()
        {
            Iterations = 0;
#if DOUBLE
            Real narrowest = Unbounded;
            for (int j = 0; j < count; j++)
            {
                Variable v = V[j];
                v.X = Confine(v.X, v.Lo, v.Hi);
                if (v.Lo < v.Hi) narrowest = Lesser(narrowest, v.Hi - v.Lo);
            }
            if (ridge > 0 && narrowest < Unbounded && SearchQuickly(MaxDoubt * narrowest)) return Status.Optimal;
#else
            for (int j = 0; j < count; j++) V[j].X = Confine(V[j].X, V[j].Lo, V[j].Hi);
#endif
            return SearchCarefully();
        }

        // Holds the free variable at this place in the order. The last free one takes the place.
        void Hold(int k)
        {
            int j = order[k];
            order[k] = order[--free];
            order[free] = j;
            if (k < factorised) factorised = k;
        }

        // Frees the held variable at this place in the order.
        void Release(int k)
        {
            int j = order[k];
            order[k] = order[free];
            order[free++] = j;
        }

        // Moves the free variables toward their targets until one meets a bound, and holds it there.
        void Advance()
        {
            Real share = 1;
            for (int k = 0; k < free; k++)
            {
                Variable v = V[order[k]];
                Real end = Confine(v.Target, v.Lo, v.Hi);
                if (end != v.Target) share = Lesser((end - v.X) / (v.Target - v.X), share);
            }
            for (int k = free - 1; k >= 0; k--)
            {
                Variable v = V[order[k]];
                Real end = Confine(v.Target, v.Lo, v.Hi);
                bool stops = end != v.Target && (Real)((end - v.X) / (v.Target - v.X)) <= share;
                v.X = stops || share == 1 ? end : Confine(v.X + share * (v.Target - v.X), v.Lo, v.Hi);
                if (stops) Hold(k);
            }
        }

#if DOUBLE
        // ---- The quick search, on the normal equations ----

        const Real Rounding = 1e-15; // the share of a sum's terms that may be rounding
        const Real MinRidge = 1e-12; // a ridge under this share of a column's square is lost in rounding
        const Real MaxDoubt = 1e-7;  // the error that may be left, as a share of the narrowest range
        const int BlockSteps = 8;    // for so many iterations, all that would leave their bounds are held at once

        static void Subtract(Real[] from, Real times, Real[] column)
        {
            for (int i = 0; i < column.Length; i++) from[i] -= times * column[i];
        }

        // Gram-Schmidt, damped by the ridge, factorises F'F + ridge I for the free columns F. A column's part depends
        // only on those before it, so it is kept from one solve to the next. False if a pivot is not to be trusted.
        bool Factorise()
        {
            for (; factorised < free; factorised++)
            {
                Variable v = V[order[factorised]];
                for (int i = 0; i < Rows; i++) v.U[i] = v.A[i];
                for (int before = 0; before < factorised; before++)
                {
                    Variable w = V[order[before]];
                    Subtract(v.U, Dot(w.U, v.A) * w.Gain, w.U);
                }
                Real pivot = ridge + Dot(v.U, v.A);
                if (!(pivot > ridge / 2 && pivot > MinRidge * v.Norm * v.Norm)) return false;
                v.Gain = 1 / pivot;
            }
            return true;
        }

        // True at the optimum. False if it is out of iterations, or rounding leaves the answer in doubt.
        bool SearchQuickly(Real tolerance)
        {
            // Nothing here guards against cycling, so it gets only part of the iterations.
            int most = Math.Min(MaxIterations, 16 + 4 * count);
            Real asked = Root(Dot(B, B));
            Real[] r = residual;
            while (Iterations < most && Factorise())
            {
                int wereFree = free;
                Iterations++;

                // Take each variable's effect from b: a held one's where it is, and a free one's at its target.
                Real size = asked;
                bool blocked = false;
                for (int i = 0; i < Rows; i++) r[i] = B[i];
                for (int k = count - 1; k >= 0; k--)
                {
                    Variable v = V[order[k]];
                    v.Target = k < wereFree ? Dot(v.U, r) * v.Gain : v.X;
                    Subtract(r, v.Target, v.A);
                    size += Math.Abs(v.Target) * v.Norm;
                    blocked |= v.Target < v.Lo || v.Target > v.Hi;
                }
                if (!(size < Unbounded)) return false;
                if (blocked && Iterations > BlockSteps)
                {
                    Advance();
                    continue;
                }
                for (int k = wereFree - 1; k >= 0; k--)
                {
                    Variable v = V[order[k]];
                    v.X = Confine(v.Target, v.Lo, v.Hi);
                    if (v.X != v.Target) Hold(k);
                }
                if (blocked) continue;

                // The free variables have arrived. Free each held one that has room to move the way that it is pulled.
                Real noise = Rounding * size;
                Real tied = 0; // the most pull that rounding could hide
                for (int k = wereFree; k < count; k++)
                {
                    Variable v = V[order[k]];
                    Real pulled = Dot(v.A, r) - ridge * v.X, margin = noise * v.Norm;
                    if ((pulled > margin && v.X < v.Hi) || (pulled < -margin && v.X > v.Lo)) Release(k);
                    else if (Math.Abs(pulled) <= margin && v.Lo < v.Hi) tied = Greater(tied, margin);
                }
                if (free > wereFree) continue;

                // A pull that is left moves the answer by at most pull / ridge, and by much less if no pivot is small.
                Real mostPull = 0, mostEffect = 0, shortest = Unbounded;
                for (int k = 0; k < wereFree; k++)
                {
                    Variable v = V[order[k]];
                    Real pulled = Math.Abs(Dot(v.A, r) - ridge * v.X) + noise * v.Norm;
                    mostPull = Greater(mostPull, pulled);
                    mostEffect = Greater(mostEffect, pulled * v.Gain * v.Norm);
                    shortest = Lesser(shortest, v.Norm);
                }
                if (tied > tolerance * ridge) return false;
                return mostPull <= tolerance * ridge || 100 * mostEffect < tolerance * shortest;
            }
            return false;
        }

        // ---- The careful search, by Givens rotations. It squares nothing, and needs no ridge. ----

#endif
        Status SearchCarefully()
        {
            Real least = Unbounded;
            free = factorised = 0;
            Load();
            for (int j = 0; j < count; j++)
            {
                if (V[j].X > V[j].Lo && V[j].X < V[j].Hi) AddColumn(j);
            }
            while (Iterations < MaxIterations)
            {
                int wereFree = free;
                Iterations++;
                Real cost = Aim();
                if (!(cost < Unbounded)) return Status.Invalid;
                Advance();
                if (free < wereFree)
                {
                    while (wereFree > free) RemoveColumn(order[--wereFree]);
                    continue;
                }
                if (cost < least * VisibleFall)
                {
                    least = cost;
                    Array.Clear(tries, 0, count);
                }
                if (!FreeMostPulled()) return Status.Optimal;
            }
            return Status.Capped;
        }

        // Starts with no column in the triangle. Each is divided by its largest entry, so that no test depends on units.
        void Load()
        {
            Real damping = Root(ridge);
            height = ridge > 0 ? Rows + count : Rows;
            rank = 0;
            for (int j = 0; j < count; j++)
            {
                Real largest = damping;
                for (int i = 0; i < Rows; i++) largest = Greater(largest, Math.Abs(V[j].A[i]));
                scale[j] = largest > 0 ? largest : 1;
                for (int i = 0; i < Rows; i++) entry[i][j] = V[j].A[i] / scale[j];
                for (int i = Rows; i < height; i++) entry[i][j] = i == Rows + j ? damping / scale[j] : 0;
            }
            for (int i = 0; i < height; i++) entry[i][count] = i < Rows ? B[i] : 0;
            for (int j = 0; j <= count; j++)
            {
                place[j] = j;
                for (int i = 0; i < height; i++) bulk[i][j] = entry[i][j] * entry[i][j];
            }
        }

        // Rotates the row `top` with a lower one, so that the lower has a zero under that row's diagonal entry.
        void Rotate(int top, int lower)
        {
            Real p = entry[top][place[top]], q = entry[lower][place[top]], length = Root(p * p + q * q);
            Real cosine = length > 0 ? p / length : 1, sine = length > 0 ? q / length : 0;
            for (int k = top; k <= count; k++)
            {
                int j = place[k];
                Real above = entry[top][j], below = entry[lower][j];
                entry[top][j] = cosine * above + sine * below;
                entry[lower][j] = cosine * below - sine * above;
            }
            entry[lower][place[top]] = 0;
            for (int j = 0; j <= count; j++)
            {
                Real above = bulk[top][j], below = bulk[lower][j];
                bulk[top][j] = cosine * cosine * above + sine * sine * below;
                bulk[lower][j] = cosine * cosine * below + sine * sine * above;
            }
        }

        bool IsNoise(int i, int j) => entry[i][j] * entry[i][j] <= Noise * bulk[i][j];

        // Whether all that the triangle leaves of column j is rounding: its own, and that of the columns that make it up.
        bool IsSpanned(int j)
        {
            for (int k = rank - 1; k >= 0; k--)
            {
                Real sum = entry[k][j];
                for (int later = k + 1; later < rank; later++) sum -= entry[k][place[later]] * weight[later];
                weight[k] = sum / entry[k][place[k]];
            }
            for (int i = rank; i < height; i++)
            {
                if (entry[i][j] == 0) continue;
                Real whole = bulk[i][j];
                for (int k = 0; k < rank; k++) whole += weight[k] * weight[k] * bulk[i][place[k]];
                if (entry[i][j] * entry[i][j] > Noise * whole) return false;
            }
            return true;
        }

        static int Find(int[] list, int j)
        {
            int k = 0;
            while (list[k] != j) k++;
            return k;
        }

        // Frees variable j and takes its column into the triangle. False, with nothing done, if the free columns span it.
        bool AddColumn(int j)
        {
            if (IsSpanned(j)) return false;
            for (int i = rank; i < height; i++)
            {
                if (IsNoise(i, j)) entry[i][j] = 0;
            }
            place[Find(place, j)] = place[rank];
            place[rank] = j;
            for (int i = rank + 1; i < height; i++)
            {
                if (entry[i][j] != 0) Rotate(rank, i);
            }
            rank++;
            Release(Find(order, j));
            return true;
        }

        void RemoveColumn(int j)
        {
            rank--;
            for (int k = Find(place, j); k < rank; k++)
            {
                place[k] = place[k + 1];
                place[k + 1] = j;
                Rotate(k, k + 1);
            }
        }

        // Sets the free variables' targets, and returns the cost there.
        Real Aim()
        {
            for (int i = 0; i < height; i++) residual[i] = entry[i][count];
            for (int k = rank; k < count; k++)
            {
                int j = place[k];
                Real held = V[j].X * scale[j];
                for (int i = 0; i < height; i++) residual[i] -= entry[i][j] * held;
            }
            for (int k = rank - 1; k >= 0; k--)
            {
                int j = place[k];
                Real value = residual[k] / entry[k][j];
                for (int i = 0; i < k; i++) residual[i] -= entry[i][j] * value;
                V[j].Target = value / scale[j];
            }
            Real cost = 0;
            for (int i = rank; i < height; i++) cost += residual[i] * residual[i];
            return cost;
        }

        // Frees the held variable that has room to move and would lower the cost most. False if there is none.
        bool FreeMostPulled()
        {
            for (int k = 0; k < count; k++)
            {
                int j = place[k];
                Real along = 0, square = 0;
                for (int i = rank; i < height && k >= rank; i++)
                {
                    if (IsNoise(i, j)) continue;
                    along += entry[i][j] * residual[i];
                    square += entry[i][j] * entry[i][j];
                }
                bool hasRoom = along > 0 ? V[j].X < V[j].Hi : V[j].X > V[j].Lo;
                pull[j] = square > 0 && hasRoom && tries[j] < Patience ? Math.Abs(along / Root(square)) : 0;
            }
            while (true)
            {
                int chosen = -1;
                for (int j = 0; j < count; j++)
                {
                    if (pull[j] > (chosen < 0 ? 0 : pull[chosen])) chosen = j;
                }
                if (chosen < 0) return false;
                pull[chosen] = 0;
                if (!AddColumn(chosen)) continue;
                tries[chosen]++;
                return true;
            }
        }
    }
}
