/*
 * A primal active set (Stark and Parker 1995; Harkegard 2002): solve for the free variables, move toward that point
 * until a bound is in the way, and on arriving free those that the cost pulls off their bounds.
#if DOUBLE
 *
 * A quick search goes first, and checks its own answer. If it cannot vouch for it, a careful search goes on from there.
#endif
 */
#include "solver.h"

#include "maths.h"

#if DOUBLE
#define NOISE 1e-28              /* an entry is rounding if its square is under this share of its bulk */
#define VISIBLE_FALL (1 - 1e-14) /* a cost has fallen if it is under this share of the last */
#else
#define NOISE 1e-12f             /* an entry is rounding if its square is under this share of its bulk */
#define VISIBLE_FALL (1 - 1e-6f) /* a cost has fallen if it is under this share of the last */
#endif
#define PATIENCE 3 /* a variable freed this often with no fall is pulled only by rounding */

void wb_solver_init(wb_solver *s, int count, wb_real ridge) {
  s->count = count;
  s->ridge = ridge;
  s->max_iterations = WB_MAX_ITERATIONS;
  s->iterations = 0;
  for (int i = 0; i < WB_ROWS; i++) s->b[i] = 0;
  for (int j = 0; j < count; j++) {
    for (int i = 0; i < WB_ROWS; i++) s->v[j].a[i] = 0;
    s->v[j].lo = s->v[j].hi = 0;
  }
  wb_solver_columns_changed(s);
  wb_solver_reset(s);
}

void wb_solver_columns_changed(wb_solver *s) {
#if DOUBLE
  for (int j = 0; j < s->count; j++) s->v[j].norm = root(dot(s->v[j].a, s->v[j].a));
#endif
  s->factorised = 0;
}

void wb_solver_reset(wb_solver *s) {
  for (int j = 0; j < s->count; j++) {
    s->v[j].x = 0;
    s->order[j] = j;
  }
  s->free = s->factorised = 0;
}

/* Holds the free variable at this place in the order. The last free one takes the place. */
static void hold(wb_solver *s, int place) {
  const int j = s->order[place];
  s->order[place] = s->order[--s->free];
  s->order[s->free] = j;
  if (place < s->factorised) s->factorised = place;
}

/* Frees the held variable at this place in the order. */
static void release(wb_solver *s, int place) {
  const int j = s->order[place];
  s->order[place] = s->order[s->free];
  s->order[s->free++] = j;
}

/* Moves the free variables toward their targets until one meets a bound, and holds it there. */
static void advance(wb_solver *s) {
  wb_real share = 1;
  for (int k = 0; k < s->free; k++) {
    const wb_variable *v = &s->v[s->order[k]];
    const wb_real end = confine(v->target, v->lo, v->hi);
    if (end != v->target) share = lesser((end - v->x) / (v->target - v->x), share);
  }
  for (int k = s->free - 1; k >= 0; k--) {
    wb_variable *v = &s->v[s->order[k]];
    const wb_real end = confine(v->target, v->lo, v->hi);
    if (end != v->target && (end - v->x) / (v->target - v->x) <= share) {
      v->x = end;
      hold(s, k);
    } else {
      v->x = share < 1 ? confine(v->x + share * (v->target - v->x), v->lo, v->hi) : end;
    }
  }
}

#if DOUBLE
/* ---- The quick search, on the normal equations ---- */

#define ROUNDING 1e-15  /* the share of a sum's terms that may be rounding */
#define MIN_RIDGE 1e-12 /* a ridge under this share of a column's square is lost in rounding */
#define MAX_DOUBT 1e-7  /* the error that may be left, as a share of the narrowest range */
#define BLOCK_STEPS 8   /* for so many iterations, all that would leave their bounds are held at once */

static void subtract(wb_real *from, wb_real times, const wb_real *column) {
  UNROLLED for (int i = 0; i < WB_ROWS; i++) from[i] -= times * column[i];
}

/*
 * Gram-Schmidt, damped by the ridge, factorises F'F + ridge I for the free columns F. A column's part depends only on
 * those before it, so it is kept from one iteration, and one solve, to the next. False if a pivot is not to be trusted.
 */
static int factorise(wb_solver *s) {
  for (int k = s->factorised; k < s->free; k++) {
    wb_variable *v = &s->v[s->order[k]];
    wb_real u[WB_ROWS];
    UNROLLED for (int i = 0; i < WB_ROWS; i++) u[i] = v->a[i];
    for (int before = 0; before < k; before++) {
      const wb_variable *w = &s->v[s->order[before]];
      subtract(u, dot(w->u, v->a) * w->gain, w->u);
    }
    const wb_real pivot = s->ridge + dot(u, v->a);
    if (!(pivot > s->ridge / 2 && pivot > MIN_RIDGE * v->norm * v->norm)) return 0;
    UNROLLED for (int i = 0; i < WB_ROWS; i++) v->u[i] = u[i];
    v->gain = 1 / pivot;
    s->factorised = k + 1;
  }
  return 1;
}

/* True at the optimum. False if it is out of iterations, or rounding leaves the answer in doubt. */
static int search_quickly(wb_solver *s, wb_real tolerance) {
  /* Nothing here guards against cycling, so it gets only part of the iterations. */
  const int most = s->max_iterations < 16 + 4 * s->count ? s->max_iterations : 16 + 4 * s->count;
  const wb_real asked = root(dot(s->b, s->b));
  while (s->iterations < most && factorise(s)) {
    const int were_free = s->free;
    s->iterations++;

    /* Take each variable's effect from b: a held one's where it is, and a free one's at its target. */
    wb_real r[WB_ROWS], size = asked;
    int blocked = 0;
    UNROLLED for (int i = 0; i < WB_ROWS; i++) r[i] = s->b[i];
    for (int k = were_free; k < s->count; k++) {
      const wb_variable *v = &s->v[s->order[k]];
      subtract(r, v->x, v->a);
      size += magnitude(v->x) * v->norm;
    }
    for (int k = were_free - 1; k >= 0; k--) {
      wb_variable *v = &s->v[s->order[k]];
      const wb_real target = dot(v->u, r) * v->gain;
      subtract(r, target, v->a);
      size += magnitude(target) * v->norm;
      blocked |= (target < v->lo) | (target > v->hi);
      v->target = target;
    }
    if (!(size < UNBOUNDED)) return 0;
    if (blocked && s->iterations > BLOCK_STEPS) {
      advance(s);
      continue;
    }
    if (blocked) {
      for (int k = were_free - 1; k >= 0; k--) {
        wb_variable *v = &s->v[s->order[k]];
        v->x = confine(v->target, v->lo, v->hi);
        if (v->x != v->target) hold(s, k);
      }
      continue;
    }

    /* The free variables arrive. Free each held one that has room to move the way that it is pulled. */
    const wb_real noise = ROUNDING * size;
    wb_real tied = 0; /* the most pull that rounding could hide */
    for (int k = 0; k < were_free; k++) s->v[s->order[k]].x = s->v[s->order[k]].target;
    for (int k = were_free; k < s->count; k++) {
      const wb_variable *v = &s->v[s->order[k]];
      const wb_real pull = dot(v->a, r) - s->ridge * v->x, margin = noise * v->norm;
      if (((pull > margin) & (v->x < v->hi)) | ((pull < -margin) & (v->x > v->lo))) release(s, k);
      else if (magnitude(pull) <= margin && v->lo < v->hi) tied = greater(tied, margin);
    }
    if (s->free > were_free) continue;

    /* A pull that is left moves the answer by at most pull / ridge, and by much less if no pivot is small. */
    wb_real most_pull = 0, most_effect = 0, shortest = UNBOUNDED;
    for (int k = 0; k < were_free; k++) {
      const wb_variable *v = &s->v[s->order[k]];
      const wb_real pull = magnitude(dot(v->a, r) - s->ridge * v->x) + noise * v->norm;
      most_pull = greater(most_pull, pull);
      most_effect = greater(most_effect, pull * v->gain * v->norm);
      shortest = lesser(shortest, v->norm);
    }
    if (tied > tolerance * s->ridge) return 0;
    return most_pull <= tolerance * s->ridge || 100 * most_effect < tolerance * shortest;
  }
  return 0;
}

/* ---- The careful search, by Givens rotations. It squares nothing, and needs no ridge. ---- */

#endif
/* Starts with no column in the triangle. Each is divided by its largest entry, so that no test depends on the units. */
static void load(wb_solver *s) {
  wb_factors *f = &s->factors;
  const int n = s->count;
  const wb_real damping = root(s->ridge);
  f->height = s->ridge > 0 ? WB_ROWS + n : WB_ROWS;
  f->rank = 0;
  for (int j = 0; j < n; j++) {
    wb_real largest = damping;
    for (int i = 0; i < WB_ROWS; i++) largest = greater(largest, magnitude(s->v[j].a[i]));
    f->scale[j] = largest > 0 ? largest : 1;
    for (int i = 0; i < WB_ROWS; i++) f->entry[i][j] = s->v[j].a[i] / f->scale[j];
    for (int i = WB_ROWS; i < f->height; i++) f->entry[i][j] = i == WB_ROWS + j ? damping / f->scale[j] : 0;
  }
  for (int i = 0; i < f->height; i++) f->entry[i][n] = i < WB_ROWS ? s->b[i] : 0;
  for (int j = 0; j <= n; j++) {
    f->place[j] = j;
    for (int i = 0; i < f->height; i++) f->bulk[i][j] = f->entry[i][j] * f->entry[i][j];
  }
}

/* Rotates the row `top` with a lower one, so that the lower has a zero under that row's diagonal entry. */
static void rotate(wb_factors *f, int n, int top, int lower) {
  const int column = f->place[top];
  const wb_real p = f->entry[top][column], q = f->entry[lower][column], length = root(p * p + q * q);
  const wb_real cosine = length > 0 ? p / length : 1, sine = length > 0 ? q / length : 0;
  for (int k = top; k <= n; k++) {
    const int j = f->place[k];
    const wb_real above = f->entry[top][j], below = f->entry[lower][j];
    f->entry[top][j] = cosine * above + sine * below;
    f->entry[lower][j] = cosine * below - sine * above;
  }
  f->entry[lower][column] = 0;
  for (int j = 0; j <= n; j++) {
    const wb_real above = f->bulk[top][j], below = f->bulk[lower][j];
    f->bulk[top][j] = cosine * cosine * above + sine * sine * below;
    f->bulk[lower][j] = cosine * cosine * below + sine * sine * above;
  }
}

static int is_noise(const wb_factors *f, int i, int j) {
  return f->entry[i][j] * f->entry[i][j] <= NOISE * f->bulk[i][j];
}

/* Whether all that the triangle leaves of column j is rounding: its own, and that of the columns that make it up. */
static int is_spanned(wb_factors *f, int j) {
  wb_real weight[WB_VARIABLES];
  for (int k = f->rank - 1; k >= 0; k--) {
    wb_real sum = f->entry[k][j];
    for (int later = k + 1; later < f->rank; later++) sum -= f->entry[k][f->place[later]] * weight[later];
    weight[k] = sum / f->entry[k][f->place[k]];
  }
  for (int i = f->rank; i < f->height; i++) {
    if (f->entry[i][j] == 0) continue;
    wb_real whole = f->bulk[i][j];
    for (int k = 0; k < f->rank; k++) whole += weight[k] * weight[k] * f->bulk[i][f->place[k]];
    if (f->entry[i][j] * f->entry[i][j] > NOISE * whole) return 0;
  }
  return 1;
}

static int find(const int *list, int j) {
  int k = 0;
  while (list[k] != j) k++;
  return k;
}

/* Frees variable j and takes its column into the triangle. False, with nothing done, if the free columns span it. */
static int add_column(wb_solver *s, int j) {
  wb_factors *f = &s->factors;
  if (is_spanned(f, j)) return 0;
  for (int i = f->rank; i < f->height; i++) {
    if (is_noise(f, i, j)) f->entry[i][j] = 0;
  }
  f->place[find(f->place, j)] = f->place[f->rank];
  f->place[f->rank] = j;
  for (int i = f->rank + 1; i < f->height; i++) {
    if (f->entry[i][j] != 0) rotate(f, s->count, f->rank, i);
  }
  f->rank++;
  release(s, find(s->order, j));
  return 1;
}

static void remove_column(wb_solver *s, int j) {
  wb_factors *f = &s->factors;
  f->rank--;
  for (int k = find(f->place, j); k < f->rank; k++) {
    f->place[k] = f->place[k + 1];
    f->place[k + 1] = j;
    rotate(f, s->count, k, k + 1);
  }
}

/* Sets the free variables' targets, and returns the cost there. */
static wb_real aim(wb_solver *s) {
  wb_factors *f = &s->factors;
  wb_real cost = 0;
  for (int i = 0; i < f->height; i++) f->residual[i] = f->entry[i][s->count];
  for (int k = f->rank; k < s->count; k++) {
    const int j = f->place[k];
    const wb_real held = s->v[j].x * f->scale[j];
    for (int i = 0; i < f->height; i++) f->residual[i] -= f->entry[i][j] * held;
  }
  for (int k = f->rank - 1; k >= 0; k--) {
    const int j = f->place[k];
    const wb_real value = f->residual[k] / f->entry[k][j];
    for (int i = 0; i < k; i++) f->residual[i] -= f->entry[i][j] * value;
    s->v[j].target = value / f->scale[j];
  }
  for (int i = f->rank; i < f->height; i++) cost += f->residual[i] * f->residual[i];
  return cost;
}

/* Frees the held variable that has room to move and would lower the cost most. False if there is none. */
static int free_most_pulled(wb_solver *s) {
  wb_factors *f = &s->factors;
  wb_real *pull = f->work;
  for (int k = 0; k < s->count; k++) {
    const int j = f->place[k];
    wb_real along = 0, square = 0;
    for (int i = f->rank; i < f->height && k >= f->rank; i++) {
      if (is_noise(f, i, j)) continue;
      along += f->entry[i][j] * f->residual[i];
      square += f->entry[i][j] * f->entry[i][j];
    }
    const int has_room = along > 0 ? s->v[j].x < s->v[j].hi : s->v[j].x > s->v[j].lo;
    pull[j] = square > 0 && has_room && f->tries[j] < PATIENCE ? magnitude(along / root(square)) : 0;
  }
  for (;;) {
    int chosen = -1;
    for (int j = 0; j < s->count; j++) {
      if (pull[j] > (chosen < 0 ? 0 : pull[chosen])) chosen = j;
    }
    if (chosen < 0) return 0;
    pull[chosen] = 0;
    if (!add_column(s, chosen)) continue;
    f->tries[chosen]++;
    return 1;
  }
}

static wb_status search_carefully(wb_solver *s) {
  wb_real least = UNBOUNDED;
  s->free = s->factorised = 0;
  load(s);
  for (int j = 0; j < s->count; j++) {
    if (s->v[j].x > s->v[j].lo && s->v[j].x < s->v[j].hi) add_column(s, j);
  }
  while (s->iterations < s->max_iterations) {
    int were_free = s->free;
    s->iterations++;
    const wb_real cost = aim(s);
    if (!(cost < UNBOUNDED)) return WB_INVALID;
    advance(s);
    if (s->free < were_free) {
      while (were_free > s->free) remove_column(s, s->order[--were_free]);
      continue;
    }
    if (cost < least * VISIBLE_FALL) {
      least = cost;
      for (int j = 0; j < s->count; j++) s->factors.tries[j] = 0;
    }
    if (!free_most_pulled(s)) return WB_OPTIMAL;
  }
  return WB_CAPPED;
}

wb_status wb_solve(wb_solver *s) {
  s->iterations = 0;
#if DOUBLE
  wb_real narrowest = UNBOUNDED;
  for (int j = 0; j < s->count; j++) {
    wb_variable *v = &s->v[j];
    v->x = confine(v->x, v->lo, v->hi);
    if (v->lo < v->hi) narrowest = lesser(narrowest, v->hi - v->lo);
  }
  if (s->ridge > 0 && narrowest < UNBOUNDED && search_quickly(s, MAX_DOUBT * narrowest)) return WB_OPTIMAL;
#else
  for (int j = 0; j < s->count; j++) s->v[j].x = confine(s->v[j].x, s->v[j].lo, s->v[j].hi);
#endif
  return search_carefully(s);
}
