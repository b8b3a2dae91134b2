/* The solver's variable is x = effort (u - preferred), which turns the price of effort into a plain ridge. */
#include "allocator.h"

#include "maths.h"
#include "model.h"

#if AZIMUTHS
/* An azimuth thruster has several columns, whose sum fills a polygon just inside its circle. */
static int owner(int j) { return OWNER[j]; }
static wb_real share(int j) { return SHARE[j]; }
#else
/* Each actuator has one column. */
static int owner(int j) { return j; }
static wb_real share(int j) { return (void)j, 1; }
#endif

static wb_real to_variable(int j, wb_real u) { return (u - PREFERRED[j]) * EFFORT[j]; }

#if CURVES
/* The signal that gives a force. Where a stretch of signals all give it, as a dead band gives zero, its middle. */
static wb_real signal_for(int actuator, wb_real force) {
  const int from = FIRST_POINT[actuator], to = FIRST_POINT[actuator + 1];
  int nearest = from;
  for (int k = from; k < to; k++) {
    if (magnitude(CURVE[k][1] - force) < magnitude(CURVE[nearest][1] - force)) nearest = k;
  }
  if (magnitude(CURVE[nearest][1] - force) <= SAME_FORCE[actuator]) {
    int last = nearest;
    while (last + 1 < to && CURVE[last + 1][1] == CURVE[nearest][1]) last++;
    return (CURVE[nearest][0] + CURVE[last][0]) / 2;
  }
  for (int k = from + 1; k < to; k++) {
    const wb_real *p = CURVE[k - 1], *q = CURVE[k];
    if ((q[1] > force) != (p[1] > force)) return p[0] + (force - p[1]) / (q[1] - p[1]) * (q[0] - p[0]);
  }
  return CURVE[nearest][0];
}

#endif
static void write_results(wb_allocator *a) {
#if AZIMUTHS
  for (int k = 0, j = 0; k < WB_ACTUATORS; k++) {
    const int first = j;
    wb_real along = 0, across = 0;
    for (; j < WB_COLUMNS && owner(j) == k; j++) {
      along += OWN_ALONG[j] * a->u[j];
      across += OWN_ACROSS[j] * a->u[j];
    }
    a->command[k] = j > first + 1 ? root(along * along + across * across) : along;
    a->azimuth[k] = j > first + 1 ? angle_of(across, along) * 180 / PI : 0;
  }
#else
  for (int j = 0; j < WB_COLUMNS; j++) a->command[j] = a->u[j];
#endif
#if CURVES
  for (int k = 0; k < WB_ACTUATORS; k++) {
    a->signal[k] = FIRST_POINT[k] < FIRST_POINT[k + 1] ? signal_for(k, a->command[k]) : a->command[k];
  }
#endif
}

/* Sets how far each column can go in this tick. An actuator that is lost or stuck has no choice. */
static void set_limits(wb_allocator *a, wb_real dt) {
#if !RATES
  (void)dt;
#endif
  for (int j = 0; j < WB_COLUMNS; j++) {
    const int k = owner(j);
    wb_real lo = LOWEST[j], hi = HIGHEST[j];
#if RATES
    const wb_real from = confine(a->u[j], lo, hi);
    lo = dt > 0 ? greater(lo, from + RATE_DOWN[j] * dt) : from;
    hi = dt > 0 ? lesser(hi, from + RATE_UP[j] * dt) : from;
#endif
#if GIMBALS
    if (GIMBAL[j] >= 0 && !wb_allows(GIMBAL[j], a->angle[GIMBAL[j]]) && LOWEST[j] < HIGHEST[j]) lo = hi = 0;
#endif
    if (a->is_stuck[k]) lo = hi = a->stuck_at[k] * share(j);
    if (a->health[k] == 0) lo = hi = 0;
    a->lo[j] = lo;
    a->hi[j] = hi;
    a->u[j] = confine(a->u[j], lo, hi);
    a->solver.v[j].lo = to_variable(j, lo);
    a->solver.v[j].hi = to_variable(j, hi);
  }
}

/* What a unit of a column gives on an axis now. A lost actuator's is never used, so it may stay whole. */
static wb_real effect_of(const wb_allocator *a, int j, int i) {
  const wb_real health = a->health[owner(j)] > 0 ? a->health[owner(j)] : 1;
#if GIMBALS
  wb_real cosine = 0, sine = 0;
  if (GIMBAL[j] >= 0) wb_cos_sin(a->angle[GIMBAL[j]], &cosine, &sine);
  return EFFECT[j][i] * health + (EFFECT_ALONG[j][i] * health * cosine + EFFECT_ACROSS[j][i] * health * sine);
#else
  return EFFECT[j][i] * health;
#endif
}

#if GIMBALS
/* Gives the search a column, with these weights on its rows. A gimbal that cannot swing is a fixed mount. */
static void set_swivel(wb_allocator *a, int j, const wb_real *weight) {
  wb_swivel *c = &a->search.column[j];
  const int k = owner(j), g = GIMBAL[j], swings = g >= 0 && wb_can_swing(&a->search, g);
  const int is_barred = g >= 0 && !swings && !wb_allows(g, a->angle[g]);
  const wb_real health = a->health[k] > 0 ? a->health[k] : 1;
  c->gimbal = g;
  for (int i = 0; i < WB_AXES; i++) {
    c->fixed[i] = (swings ? EFFECT[j][i] * health : effect_of(a, j, i)) * weight[i] / EFFORT[j];
    c->along[i] = swings ? EFFECT_ALONG[j][i] * health * weight[i] / EFFORT[j] : 0;
    c->across[i] = swings ? EFFECT_ACROSS[j][i] * health * weight[i] / EFFORT[j] : 0;
  }
  c->offset = EFFORT[j] * PREFERRED[j];
  c->lo = to_variable(j, is_barred ? 0 : LOWEST[j]);
  c->hi = to_variable(j, is_barred ? 0 : HIGHEST[j]);
  if (a->is_stuck[k]) c->lo = c->hi = to_variable(j, a->stuck_at[k] * share(j));
  if (a->health[k] == 0) c->lo = c->hi = to_variable(j, 0);
}

/* Swings the gimbals toward the angles of least cost. */
static void aim(wb_allocator *a, const wb_real *demand, wb_real dt) {
  wb_search *q = &a->search;
  wb_real weight[WB_AXES];
  int any_live = 0;
  for (int i = 0; i < WB_AXES; i++) weight[i] = WEIGHT[i];
  for (int j = 0; j < WB_COLUMNS; j++) {
    const wb_swivel *c = &q->column[j];
    set_swivel(a, j, weight);
    if (c->gimbal >= 0 && wb_can_swing(q, c->gimbal)) any_live |= c->lo != -c->offset || c->hi != -c->offset;
  }
  if (!any_live) return;
#if PRIORITIES

  /* In the choice of angles, each group of axes weighs TIER times as much as the next. */
  wb_real later = 0, length[WB_AXES];
  for (int i = 0; i < WB_AXES; i++) {
    wb_real square = 0;
    for (const wb_swivel *c = q->column; c < q->column + WB_COLUMNS; c++) {
      square += c->fixed[i] * c->fixed[i] + c->along[i] * c->along[i] + c->across[i] * c->across[i];
    }
    length[i] = root(square);
  }
  for (int group = WB_GROUPS - 1; group >= 0; group--) {
    wb_real gain = 1;
    for (int i = 0; i < WB_AXES; i++) {
      if (GROUP[i] == group && length[i] > 0) gain = greater(gain, TIER * later / length[i]);
    }
    for (int i = 0; i < WB_AXES; i++) {
      if (GROUP[i] != group) continue;
      weight[i] *= gain;
      later = greater(later, gain * length[i]);
    }
  }
  for (int j = 0; j < WB_COLUMNS; j++) set_swivel(a, j, weight);

#endif
  for (int i = 0; i < WB_AXES; i++) q->demand[i] = demand[i] * weight[i];
  wb_search_angles(q, &a->solver, a->angle);
  wb_swing(q, a->angle, dt);
}

#endif
/* Writes axis i to a row of the solver's, times `gain`. Returns the row's length before that. */
static wb_real set_row(wb_allocator *a, int row, int i, wb_real gain) {
  wb_real square = 0;
  a->preferred_effect[i] = 0;
  for (int j = 0; j < WB_COLUMNS; j++) {
    const wb_real effect = effect_of(a, j, i), entry = effect * WEIGHT[i] / EFFORT[j];
    a->solver.v[j].a[row] = entry * gain;
    a->preferred_effect[i] += effect * PREFERRED[j];
    square += entry * entry;
  }
  return root(square);
}

#if PRIORITIES
/*
 * Sequential least squares (Harkegard 2002): one solve for each group of axes. A group that has been served is held
 * where it is, by weighing its rows HOLD times as much as any that is being served.
 */
static wb_status solve(wb_allocator *a, const wb_real *demand) {
  wb_solver *s = &a->solver;
  wb_status status = WB_OPTIMAL;
  for (int group = 0; group < WB_GROUPS && status != WB_INVALID; group++) {
    wb_real length[WB_AXES], longest = root(RIDGE);
    for (int row = 0; row < WB_AXES; row++) {
      const int i = BY_PRIORITY[row];
      length[i] = set_row(a, row, i, GROUP[i] == group ? 1 : 0);
      s->b[row] = GROUP[i] == group ? (demand[i] - a->preferred_effect[i]) * WEIGHT[i] : 0;
      if (GROUP[i] == group) longest = greater(longest, length[i]);
    }
    for (int row = 0; GROUP[BY_PRIORITY[row]] < group; row++) {
      const int i = BY_PRIORITY[row];
      if (length[i] > 0) set_row(a, row, i, HOLD * (longest > 0 ? longest : 1) / length[i]);
      for (int j = 0; j < WB_COLUMNS; j++) s->b[row] += s->v[j].a[row] * s->v[j].x;
    }
    wb_solver_columns_changed(s);
    const wb_status found = wb_solve(s);
    if (found != WB_OPTIMAL) status = found;
  }
  return status;
}
#else
static wb_status solve(wb_allocator *a, const wb_real *demand) {
  if (a->is_stale) {
    for (int i = 0; i < WB_AXES; i++) set_row(a, i, i, 1);
    wb_solver_columns_changed(&a->solver);
  }
  for (int i = 0; i < WB_AXES; i++) a->solver.b[i] = (demand[i] - a->preferred_effect[i]) * WEIGHT[i];
  return wb_solve(&a->solver);
}
#endif

wb_status wb_allocate(wb_allocator *a, const wb_real demand[WB_AXES], wb_real dt) {
  int usable = 1;
  for (int i = 0; i < WB_AXES; i++) usable &= is_usable(demand[i]);
#if GIMBALS
  for (int g = 0; g < WB_GIMBALS; g++) {
    if (!(magnitude(a->angle[g]) <= 360)) a->angle[g] = REST[g], usable = 0;
  }
  usable &= dt > 0 && is_usable(dt);
  if (usable) aim(a, demand, dt);
  a->is_stale = 1;
#endif
#if RATES && !GIMBALS
  usable &= dt > 0 && is_usable(dt);
#endif
#if RATES
  set_limits(a, usable ? dt : 0);
#else
  if (a->is_stale) set_limits(a, dt);
#endif
#if NO_RIDGE && !RATES
  /* With no ridge, many answers may cost the same. A cold start always picks the same one. */
  wb_solver_reset(&a->solver);
#endif

  const wb_status status = usable ? solve(a, demand) : WB_INVALID;
  if (status != WB_INVALID) {
    a->is_stale = 0;
    for (int j = 0; j < WB_COLUMNS; j++) {
      /* A command at a limit must be exactly there, whatever the change of variable rounds. */
      const wb_variable *v = &a->solver.v[j];
      const wb_real u = confine(v->x / EFFORT[j] + PREFERRED[j], a->lo[j], a->hi[j]);
      a->u[j] = v->x == v->lo ? a->lo[j] : v->x == v->hi ? a->hi[j] : u;
    }
  }
  write_results(a);
  return status;
}

wb_status wb_move_to(wb_allocator *a, const wb_real commands[WB_ACTUATORS]) {
  for (int k = 0; commands && k < WB_ACTUATORS; k++) {
    if (!is_usable(commands[k])) return WB_INVALID;
  }
  wb_solver_reset(&a->solver);
  for (int j = 0; j < WB_COLUMNS; j++) {
    a->u[j] = confine(commands ? commands[owner(j)] * share(j) : 0, LOWEST[j], HIGHEST[j]);
    a->solver.v[j].x = to_variable(j, a->u[j]);
  }
  write_results(a);
  return WB_OPTIMAL;
}

static int is_actuator(int k) { return k >= 0 && k < WB_ACTUATORS; }

wb_status wb_set_health(wb_allocator *a, int actuator, wb_real health) {
  if (!is_actuator(actuator) || !(health >= 0 && health <= 1)) return WB_INVALID;
  a->is_stale |= health != a->health[actuator];
  a->health[actuator] = health;
  return WB_OPTIMAL;
}

wb_status wb_set_stuck(wb_allocator *a, int actuator, wb_real command) {
  if (!is_actuator(actuator) || !is_usable(command)) return WB_INVALID;
  if (command < STUCK_LIMITS[actuator][0] || command > STUCK_LIMITS[actuator][1]) return WB_INVALID;
  a->is_stuck[actuator] = a->is_stale = 1;
  a->stuck_at[actuator] = command;
  return WB_OPTIMAL;
}

wb_status wb_repair(wb_allocator *a, int actuator) {
  if (!is_actuator(actuator)) return WB_INVALID;
  a->is_stale |= a->is_stuck[actuator];
  a->is_stuck[actuator] = 0;
  return wb_set_health(a, actuator, 1);
}

#if GIMBALS
wb_status wb_jam_gimbal(wb_allocator *a, int gimbal, wb_real angle) {
  if (gimbal < 0 || gimbal >= WB_GIMBALS || !(angle >= STOPS[gimbal][0] && angle <= STOPS[gimbal][1])) return WB_INVALID;
  a->search.is_jammed[gimbal] = 1;
  a->angle[gimbal] = angle;
  return WB_OPTIMAL;
}

wb_status wb_free_gimbal(wb_allocator *a, int gimbal) {
  if (gimbal < 0 || gimbal >= WB_GIMBALS) return WB_INVALID;
  a->search.is_jammed[gimbal] = 0;
  return WB_OPTIMAL;
}

#endif
void wb_init(wb_allocator *a) {
  for (int k = 0; k < WB_ACTUATORS; k++) {
    a->health[k] = 1;
    a->stuck_at[k] = 0;
    a->is_stuck[k] = 0;
  }
  a->is_stale = 1;
#if GIMBALS
  wb_search_init(&a->search, a->angle);
#endif
  wb_solver_init(&a->solver, WB_VARIABLES, RIDGE);
  wb_move_to(a, 0);
}
