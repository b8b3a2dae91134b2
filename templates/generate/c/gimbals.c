/*
 * A shared angle or a forbidden sector gives the cost several minima. So each gimbal's arcs are cut into cells, and a
 * Newton descent starts from every cell that might beat the best so far. Most need no solve: by duality, any solve's
 * residual gives a lower bound on the cost at every other angle.
 */
#include "allocator.h"

#include "maths.h"
#include "model.h"

#define CLEARLY_BETTER 0.997 /* another minimum must cost under this share of the best, so a gimbal does not chatter */
#define NEGLIGIBLE 1e-11     /* a gain under this share of the cost of commanding nothing is no gain */
#define SETTLED 1e-5         /* a descent stops when a step promises under this share of the cost */
#define SAME_ANGLE 1e-6      /* of two cells this close in distance, or in their terms, the first is taken */
#define SAME_TERM 1e-9
#define STRIDE 45 /* the longest step */
#define MAX_STEPS 40
#define MAX_RETRIES 8

void wb_cos_sin(wb_real angle, wb_real *cosine, wb_real *sine) {
  const wb_real quarters = nearest_whole(angle / 90), x = (angle - 90 * quarters) * PI / 180;
  const unsigned quarter = (unsigned)(int)quarters;
  wb_real c = 1, s = 1;
  for (int k = 16; k > 0; k -= 2) {
    c = 1 - c * (x * x) * (1.0 / ((k - 1) * k));
    s = 1 - s * (x * x) * (1.0 / (k * (k + 1)));
  }
  s *= x;
  *cosine = (quarter & 2 ? -1 : 1) * (quarter & 1 ? -s : c);
  *sine = (quarter & 2 ? -1 : 1) * (quarter & 1 ? c : s);
}

int wb_allows(int gimbal, wb_real angle) {
  for (int k = FIRST_ARC[gimbal]; k < FIRST_ARC[gimbal + 1]; k++) {
    if (angle >= ARC[k][0] && angle <= ARC[k][1]) return 1;
  }
  return 0;
}

int wb_can_swing(const wb_search *q, int gimbal) {
  return !q->is_jammed[gimbal] && FIRST_CELL[gimbal + 1] - FIRST_CELL[gimbal] > 1;
}

/* The swing from one angle to another: the short way round, unless there are end stops. */
static wb_real swing_between(int g, wb_real from, wb_real to) {
  return HAS_STOPS[g] ? to - from : to - from - 360 * nearest_whole((to - from) / 360);
}

static wb_real wrapped(int g, wb_real angle) { return magnitude(angle) <= 180 ? angle : swing_between(g, 0, angle); }

static wb_real nearest_allowed(int g, wb_real angle) {
  wb_real nearest = angle, least = UNBOUNDED;
  for (int k = 2 * FIRST_ARC[g]; k < 2 * FIRST_ARC[g + 1] && !wb_allows(g, angle); k++) {
    const wb_real edge = ARC[k / 2][k % 2], distance = magnitude(swing_between(g, angle, edge));
    if (distance <= least) nearest = edge, least = distance;
  }
  return nearest;
}

void wb_swing(const wb_search *q, wb_real *angle, wb_real dt) {
  for (int g = 0; g < WB_GIMBALS; g++) {
    const wb_real gap = swing_between(g, angle[g], q->best.angle[g]), step = SWING_RATE[g] * dt;
    angle[g] = wrapped(g, magnitude(gap) <= step ? q->best.angle[g] : angle[g] + (gap > 0 ? step : -step));
  }
}

void wb_search_init(wb_search *q, wb_real *angle) {
  for (int c = 0; c < WB_CELLS; c++) wb_cos_sin(CELL[c], &q->cell_cos[c], &q->cell_sin[c]);
  for (int g = 0; g < WB_GIMBALS; g++) {
    q->is_jammed[g] = 0;
    angle[g] = q->best.angle[g] = REST[g];
  }
}

static int columns_of(const wb_solver *s) { return s->count - WB_GIMBALS; }

/* Gives the solver the problem at a trial's angles, starting from its x. The gimbals' own variables are left idle. */
static void pose(const wb_search *q, wb_solver *s, const wb_trial *t) {
  wb_real cosine[WB_GIMBALS], sine[WB_GIMBALS];
  for (int i = 0; i < WB_ROWS; i++) s->b[i] = q->demand[i];
  for (int g = 0; g < WB_GIMBALS; g++) {
    wb_variable *v = &s->v[columns_of(s) + g];
    wb_cos_sin(t->angle[g], &cosine[g], &sine[g]);
    for (int i = 0; i < WB_ROWS; i++) v->a[i] = 0;
    v->lo = v->hi = v->x = 0;
  }
  for (int j = 0; j < columns_of(s); j++) {
    const wb_swivel *c = &q->column[j];
    wb_variable *v = &s->v[j];
    for (int i = 0; i < WB_ROWS; i++) {
      v->a[i] = c->fixed[i];
      if (c->gimbal >= 0) v->a[i] += c->along[i] * cosine[c->gimbal] + c->across[i] * sine[c->gimbal];
      s->b[i] -= v->a[i] * c->offset;
    }
    v->lo = c->lo;
    v->hi = c->hi;
    v->x = t->x[j];
  }
}

/* Solves the problem that the solver has, and writes all of a trial but its angles. */
static void solve_into(wb_solver *s, wb_trial *t) {
  wb_solver_columns_changed(s);
  wb_solve(s);
  t->cost = 0;
  for (int j = 0; j < s->count; j++) {
    t->x[j] = s->v[j].x;
    t->cost += t->x[j] * t->x[j];
  }
  t->cost *= s->ridge;
  for (int i = 0; i < WB_ROWS; i++) {
    t->residual[i] = -s->b[i];
    for (int j = 0; j < s->count; j++) t->residual[i] += s->v[j].a[i] * t->x[j];
    t->cost += t->residual[i] * t->residual[i];
  }
}

/* Finds the ends of the allowed arc that a gimbal is in. With no end stops, the arcs that meet at 180 are one. */
static void find_arc(wb_search *q, int g, wb_real angle) {
  const int first = FIRST_ARC[g], last = FIRST_ARC[g + 1] - 1;
  const int joined = !HAS_STOPS[g] && ARC[first][0] == -180 && ARC[last][1] == 180;
  q->low[g] = q->high[g] = angle;
  for (int k = first; k <= last && !q->is_jammed[g]; k++) {
    if (angle < ARC[k][0] || angle > ARC[k][1]) continue;
    q->low[g] = joined && k == first ? ARC[last][0] - 360 : ARC[k][0];
    q->high[g] = joined && k == last ? ARC[first][1] + 360 : ARC[k][1];
  }
}

/*
 * Makes the posed problem linear in one gimbal's angle. A swing adds the members' slopes, weighted by their thrust, as
 * one more column. It also shortens their push along the old direction: the ridge on the new variable carries that.
 */
static void linearise(wb_search *q, wb_solver *s, const wb_trial *t, int g, wb_real stride) {
  wb_variable *v = &s->v[columns_of(s) + g];
  wb_real cosine, sine, curvature = 0, thrust = 0;
  wb_cos_sin(t->angle[g], &cosine, &sine);
  for (int j = 0; j < columns_of(s); j++) {
    const wb_swivel *c = &q->column[j];
    const wb_real u = t->x[j] + c->offset;
    if (c->gimbal != g) continue;
    thrust += u * u;
    /* Within its bounds, column.residual is -ridge x. That has none of the residual's rounding. */
    const int inside = t->x[j] > c->lo && t->x[j] < c->hi;
    if (inside) curvature += s->ridge * t->x[j] * u;
    for (int i = 0; i < WB_ROWS; i++) {
      curvature -= t->residual[i] * ((inside ? 0 : s->v[j].a[i]) - c->fixed[i]) * u;
      v->a[i] += (c->across[i] * cosine - c->along[i] * sine) * u;
    }
  }
  const wb_real per_radian = root(greater(thrust, curvature / s->ridge));
  for (int i = 0; i < WB_ROWS; i++) v->a[i] = per_radian > 0 ? v->a[i] / per_radian : 0;
  find_arc(q, g, t->angle[g]);
  q->scale[g] = per_radian * (PI / 180);
  v->lo = greater(q->low[g] - t->angle[g], -stride) * q->scale[g];
  v->hi = lesser(q->high[g] - t->angle[g], stride) * q->scale[g];
}

/* Puts a Newton step from a trial in `next`. False if it promises too little to be worth a try. */
static int propose(wb_search *q, wb_solver *s, const wb_trial *t, wb_real stride) {
  pose(q, s, t);
  for (int g = 0; g < WB_GIMBALS; g++) linearise(q, s, t, g, stride);
  solve_into(s, &q->next);
  for (int g = 0; g < WB_GIMBALS; g++) {
    const wb_variable *v = &s->v[columns_of(s) + g];
    wb_real angle = t->angle[g];
    if (q->scale[g] > 0) {
      /* An angle at the edge of its arc must be exactly there, whatever the scale rounds. */
      angle += v->x / q->scale[g];
      if (angle < q->low[g] + 1e-9 && v->x == v->lo) angle = q->low[g];
      if (angle > q->high[g] - 1e-9 && v->x == v->hi) angle = q->high[g];
    }
    q->next.angle[g] = wrapped(g, confine(angle, q->low[g], q->high[g]));
  }
  return t->cost - q->next.cost > SETTLED * t->cost + q->negligible;
}

/* Solves at a trial's angles, then follows the cost downhill to the nearest minimum. */
static void descend(wb_search *q, wb_solver *s, wb_trial *t) {
  wb_real stride = STRIDE;
  pose(q, s, t);
  solve_into(s, t);
  for (int step = 0, retries = 0; step < MAX_STEPS && retries < MAX_RETRIES && propose(q, s, t, stride); step++) {
    pose(q, s, &q->next);
    solve_into(s, &q->next);
    if (q->next.cost < t->cost) {
      *t = q->next;
      stride = lesser(STRIDE, 2 * stride);
    } else {
      wb_real longest = 0;
      for (int g = 0; g < WB_GIMBALS; g++) longest = greater(longest, magnitude(q->next.angle[g] - t->angle[g]));
      stride = lesser(stride, longest) / 4;
      retries++;
    }
  }
}

/* The least that a column can add to the bound, when the residual's product with it is `pull`. */
static wb_real least_term(const wb_swivel *c, wb_real pull, wb_real ridge) {
  const wb_real x = confine(-pull / ridge, c->lo, c->hi);
  return 2 * pull * (x + c->offset) + ridge * x * x;
}

/*
 * For any r, the cost is at least  -|r|^2 - 2 r.demand + sum of min over x (2 (r.column) (x + offset) + ridge x^2).
 * Each gimbal's part of that sum depends on its own angle alone.
 */
static void raise_bounds(wb_search *q, const wb_solver *s, const wb_trial *t) {
  const wb_real *r = t->residual;
  wb_real total = 0;
  for (int i = 0; i < WB_ROWS; i++) total -= r[i] * (r[i] + 2 * q->demand[i]);
  for (int c = 0; c < WB_CELLS; c++) q->term[c] = 0;
  for (int j = 0; j < columns_of(s); j++) {
    const wb_swivel *column = &q->column[j];
    const int g = column->gimbal;
    const wb_real steady = dot(r, column->fixed), along = dot(r, column->along), across = dot(r, column->across);
    if (g >= 0 && !q->is_jammed[g]) {
      for (int c = FIRST_CELL[g]; c < FIRST_CELL[g + 1]; c++) {
        q->term[c] += least_term(column, steady + along * q->cell_cos[c] + across * q->cell_sin[c], s->ridge);
      }
    } else {
      wb_real cosine = 0, sine = 0;
      if (g >= 0) wb_cos_sin(t->angle[g], &cosine, &sine);
      total += least_term(column, steady + (along * cosine + across * sine), s->ridge);
    }
  }
  for (int g = 0; g < WB_GIMBALS; g++) {
    int least = FIRST_CELL[g];
    for (int c = FIRST_CELL[g]; c < FIRST_CELL[g + 1]; c++) {
      if (q->term[c] < q->term[least] - SAME_TERM * magnitude(q->term[c])) least = c;
    }
    q->least_cell[g] = least;
    total += q->term[least];
  }
  for (int g = 0; g < WB_GIMBALS; g++) {
    for (int c = FIRST_CELL[g]; c < FIRST_CELL[g + 1]; c++) {
      q->bound[c] = greater(total - q->term[q->least_cell[g]] + q->term[c], q->bound[c]);
    }
  }
}

static wb_real cost_to_beat(const wb_search *q) { return CLEARLY_BETTER * q->best.cost - q->negligible; }

/* Sets `trial` to start from the nearest cell that might still beat the best. False if there is none. */
static int next_start(wb_search *q, const wb_real *angle) {
  int gimbal = -1, cell = -1;
  wb_real nearest = UNBOUNDED;
  for (int g = 0; g < WB_GIMBALS; g++) {
    for (int c = FIRST_CELL[g]; c < FIRST_CELL[g + 1] && wb_can_swing(q, g); c++) {
      if (!(q->bound[c] < cost_to_beat(q))) continue;
      const wb_real distance = magnitude(swing_between(g, angle[g], CELL[c]));
      if (distance < nearest - SAME_ANGLE) gimbal = g, cell = c, nearest = distance;
    }
  }
  if (cell < 0) return 0;
  q->bound[cell] = UNBOUNDED;
  q->trial = q->best;
  /* The other gimbals start where they are best so far, and at every other cell where the latest bound is least. */
  for (int g = 0; g < WB_GIMBALS && (cell - FIRST_CELL[gimbal]) % 2 == 1; g++) {
    if (!q->is_jammed[g]) q->trial.angle[g] = CELL[q->least_cell[g]];
  }
  q->trial.angle[gimbal] = CELL[cell];
  return 1;
}

void wb_search_angles(wb_search *q, wb_solver *s, const wb_real *angle) {
  q->negligible = NEGLIGIBLE * dot(q->demand, q->demand);
  for (int g = 0; g < WB_GIMBALS; g++) q->best.angle[g] = q->is_jammed[g] ? angle[g] : nearest_allowed(g, angle[g]);
  for (int j = 0; j < s->count; j++) q->best.x[j] = s->v[j].x;
  for (int c = 0; c < WB_CELLS; c++) q->bound[c] = 0;
  descend(q, s, &q->best);
  raise_bounds(q, s, &q->best);
  while (next_start(q, angle)) {
    descend(q, s, &q->trial);
    raise_bounds(q, s, &q->trial);
    if (q->trial.cost < cost_to_beat(q)) q->best = q->trial;
  }
  pose(q, s, &q->best);
}
