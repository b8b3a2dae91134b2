#if TURN_FIRST
/*
 * The turn-first allocator. Over the throttles u and four slack variables e, it minimises
 *
 *     (1000 yaw miss)^2 + sum (100 (move miss - e+ + e-))^2 + sum (0.3 (e + 10))^2 + sum (0.1 u)^2
 *
 * where a miss is what the ship gets less what was asked, over the axis's larger capacity. The offset of 10 makes the
 * price of missing a move nearly linear, so the turn is served first, by the thrusters that disturb the move least.
 */
#else
/*
 * The allocator. Over the throttles u, it minimises  sum (weight miss / capacity)^2 + ridge sum u^2,  where an axis's
 * miss is what the ship gets less what was asked.
 */
#endif
#include "allocator.h"

#include "maths.h"
#include "model.h"

enum { RIGHT, FORWARD, YAW };

#if GIMBALS
/* What a thruster gives on an axis at an angle of 0, and at one of 90 degrees. */
static wb_real along(const wb_thruster *t, int axis) {
  return axis == RIGHT ? t->right : axis == FORWARD ? t->forward : t->yaw;
}

static wb_real across(const wb_thruster *t, int axis) {
  return axis == RIGHT ? t->forward : axis == FORWARD ? -t->right : t->swung_yaw;
}

static int swings(const wb_allocator *a, const wb_thruster *t) {
  return t->gimbal >= 0 && wb_can_swing(&a->search, t->gimbal);
}

/* The most that a gimbal's members give on one side of an axis at an angle, and the angle at which those throttles peak. */
static wb_real most_at(const wb_allocator *a, int g, int axis, int side, wb_real angle, wb_real *peak) {
  wb_real cosine, sine, x = 0, y = 0;
  wb_cos_sin(angle, &cosine, &sine);
  for (const wb_thruster *t = a->thruster; t < a->thruster + a->count; t++) {
    if (t->gimbal != g) continue;
    const wb_real p = side * along(t, axis), q = side * across(t, axis);
    const wb_real throttle = t->is_stuck ? t->stuck_at : p * cosine + q * sine > 0 ? 1 : t->lowest;
    x += p * throttle;
    y += q * throttle;
  }
  if (peak) *peak = angle_of(y, x) * 180 / PI;
  return x * cosine + y * sine;
}

/* The most at any allowed angle. While no throttle changes it is a sinusoid, so that is at a peak or the end of an arc. */
static wb_real most_swung(const wb_allocator *a, int g, int axis, int side) {
  wb_real most = -UNBOUNDED, peak, last = UNBOUNDED;
  for (int k = 2 * FIRST_ARC[g]; k < 2 * FIRST_ARC[g + 1]; k++) {
    most = greater(most, most_at(a, g, axis, side, ARC[k / 2][k % 2], 0));
  }
  for (int angle = 0; angle < 360; angle += 5, last = peak) {
    most_at(a, g, axis, side, angle, &peak);
    if (peak == last || !(wb_allows(g, peak) || wb_allows(g, peak - 360) || wb_allows(g, peak + 360))) continue;
    most = greater(most, most_at(a, g, axis, side, peak, 0));
  }
  return most;
}

#endif
/* Sets each thruster's effect and bounds. One that gives nothing is pinned to zero, and a stuck one to its throttle. */
static void read_thrusters(wb_allocator *a) {
  for (int j = 0; j < a->count; j++) {
    const wb_thruster *t = &a->thruster[j];
    wb_variable *v = &a->solver.v[j];
    wb_real *effect = a->effect[j];
    v->lo = t->is_stuck ? t->stuck_at : t->lowest;
    v->hi = t->is_stuck ? t->stuck_at : 1;
#if GIMBALS
    wb_real cosine = 1, sine = 0;
    if (t->gimbal >= 0) wb_cos_sin(a->angle[t->gimbal], &cosine, &sine);
    for (int axis = 0; axis < 3; axis++) effect[axis] = along(t, axis) * cosine + across(t, axis) * sine;
    if (t->gimbal >= 0 && !t->is_stuck && !wb_allows(t->gimbal, a->angle[t->gimbal])) v->lo = v->hi = 0;
#else
    effect[RIGHT] = t->right;
    effect[FORWARD] = t->forward;
    effect[YAW] = t->yaw;
#endif
    if (effect[RIGHT] == 0 && effect[FORWARD] == 0 && effect[YAW] == 0) v->lo = v->hi = 0;
  }
  for (int axis = 0; axis < 3; axis++) a->gain[axis] = -1;
}

static void sum_capacities(wb_allocator *a) {
  for (int axis = 0; axis < 3; axis++) {
    wb_real positive = 0, negative = 0;
#if GIMBALS
    for (int g = 0; g < WB_GIMBALS; g++) {
      if (!wb_can_swing(&a->search, g)) continue;
      positive += most_swung(a, g, axis, 1);
      negative += most_swung(a, g, axis, -1);
    }
#endif
    for (int j = 0; j < a->count; j++) {
#if GIMBALS
      if (swings(a, &a->thruster[j])) continue;
#endif
      const wb_real at_top = a->effect[j][axis] * a->solver.v[j].hi, at_bottom = a->effect[j][axis] * a->solver.v[j].lo;
      positive += greater(at_top, at_bottom);
      negative -= lesser(at_top, at_bottom);
    }
    /* A stuck thruster can outweigh all that opposes it. */
    a->positive[axis] = greater(positive, 0);
    a->negative[axis] = greater(negative, 0);
  }
}

/* A share of the most that an axis can give on that side. */
static wb_real share_of(const wb_allocator *a, int axis, wb_real share) {
  return confine(share, -1, 1) * (share < 0 ? a->negative[axis] : a->positive[axis]);
}

/* Writes the axes' rows of the problem. An axis with no capacity gets a row of zeros, which leaves it out. */
static void weigh(wb_allocator *a, const wb_real demand[3]) {
  int changed = 0;
  for (int axis = 0; axis < 3; axis++) {
    wb_real scale = greater(a->positive[axis], a->negative[axis]);
#if DIRECTIONAL
    const wb_real side = demand[axis] > 0 ? a->positive[axis] : demand[axis] < 0 ? a->negative[axis] : 0;
    if (side > 0) scale = side;
#endif
    const wb_real gain = scale > 0 ? WEIGHT[axis] / scale : 0;
    a->solver.b[axis] = demand[axis] * gain;
    if (gain == a->gain[axis]) continue;
    a->gain[axis] = gain;
    for (int j = 0; j < a->count; j++) a->solver.v[j].a[axis] = a->effect[j][axis] * gain;
    changed = 1;
  }
  if (changed) wb_solver_columns_changed(&a->solver);
}

#if GIMBALS
/* Finds the angles of least cost for the demand that was last weighed, looking first near `from`. */
static void search(wb_allocator *a, const wb_real *from) {
  for (int i = 0; i < WB_ROWS; i++) a->search.demand[i] = a->solver.b[i];
  for (int j = 0; j < a->solver.count - WB_GIMBALS; j++) {
    const wb_variable *v = &a->solver.v[j];
    const wb_thruster *t = j < a->count && a->thruster[j].gimbal >= 0 ? &a->thruster[j] : 0;
    wb_swivel *c = &a->search.column[j];
    c->gimbal = t ? t->gimbal : -1;
    for (int i = 0; i < WB_ROWS; i++) {
      c->fixed[i] = t ? 0 : v->a[i];
      c->along[i] = t && i < 3 ? along(t, i) * a->gain[i] : 0;
      c->across[i] = t && i < 3 ? across(t, i) * a->gain[i] : 0;
    }
    /* One that points into a forbidden sector now may fire at the angles that are searched. */
    const int opens = t && swings(a, t) && !t->is_stuck;
    c->offset = 0;
    c->lo = opens ? t->lowest : v->lo;
    c->hi = opens ? 1 : v->hi;
  }
  wb_search_angles(&a->search, &a->solver, from);
  read_thrusters(a);
}

#endif
#if MOMENTUM
/* The angular acceleration that the ship gets when it asks for all of it one way: 1 clockwise, or -1. */
static wb_real braking(wb_allocator *a, const wb_real demand[3], int way) {
#if TURN_FIRST
  (void)demand;
  return way > 0 ? a->positive[YAW] : a->negative[YAW];
#else
  /* The allocator trades yaw against the move, so it delivers less than the capacity. */
  const wb_real all[3] = {demand[RIGHT], demand[FORWARD], way > 0 ? a->positive[YAW] : -a->negative[YAW]};
#if GIMBALS
  wb_real from[WB_GIMBALS];
  for (int g = 0; g < WB_GIMBALS; g++) from[g] = a->search.is_jammed[g] ? a->angle[g] : REST[g];
  weigh(a, all);
  const wb_real gain = a->gain[YAW];
  search(a, from);
  return gain > 0 ? way * (a->search.best.residual[YAW] + a->search.demand[YAW]) / gain : 0;
#else
  wb_real given = 0;
  weigh(a, all);
  wb_solve(&a->solver);
  for (int j = 0; j < a->count; j++) given += a->effect[j][YAW] * a->solver.v[j].x;
  return a->gain[YAW] > 0 ? way * given : 0;
#endif
#endif
}

/* How the ship's yaw answers a command. Times are means in which each thruster counts by its yaw. */
typedef struct {
  wb_real lag, rms_lag, pulse, swing; /* the swing is a gimbal's, from end to end */
  wb_real commanded;                  /* what the last throttles ask for */
  wb_real clockwise, anticlockwise;   /* the most each way, without waiting for a gimbal */
} response;

static response read_response(const wb_allocator *a) {
  response r = {0, 0, 0, 0, 0, 0, 0};
  wb_real total = 0, swung_total = 0;
  for (int j = 0; j < a->count; j++) {
    const wb_thruster *t = &a->thruster[j];
    const wb_real yaw = a->effect[j][YAW], lo = a->solver.v[j].lo, hi = a->solver.v[j].hi;
    wb_real weight = magnitude(yaw), ready = yaw;
    r.commanded += yaw * confine(a->throttle[j] > CUT_OFF || t->min_pulse > 0 ? a->throttle[j] : 0, lo, hi);
#if GIMBALS
    if (swings(a, t)) {
      const wb_real span = STOPS[t->gimbal][1] - STOPS[t->gimbal][0];
      const wb_real swung = magnitude(t->swung_yaw) * lesser(1, span / 120);
      weight = magnitude(t->yaw) + swung;
      ready = 0;
      swung_total += swung;
      r.swing += swung * span / SWING_RATE[t->gimbal];
    }
#endif
    r.clockwise += greater(ready * lo, ready * hi);
    r.anticlockwise -= lesser(ready * lo, ready * hi);
    total += weight;
    r.lag += weight * t->lag;
    r.rms_lag += weight * t->lag * t->lag;
    r.pulse += weight * t->min_pulse;
  }
  if (total == 0) return r;
  r.lag /= total;
  r.rms_lag = root(r.rms_lag / total);
  r.pulse /= total;
  if (swung_total > 0) r.swing /= swung_total;
  return r;
}

/* The speed w at which  w^2 / (2 brake) + w lead  is the angle left. The lead makes the last of the approach gentle. */
static wb_real approach_speed(wb_real angle, wb_real brake, wb_real lead) {
  return brake > 0 ? 2 * angle / (lead + root(lead * lead + 2 * angle / brake)) : 0;
}

/* The angular acceleration that turns the nose to the look, and stops it there. With no look, the ship spins on. */
static wb_real steer(wb_allocator *a, const wb_input *input, const wb_real demand[3], wb_real dt) {
  const response r = read_response(a);
  const wb_real lag = r.lag;
  a->under_way += (r.commanded - a->under_way) * dt / (lag + dt);
  if (input->turn != 0 || (input->look_right == 0 && input->look_forward == 0)) return 0;

  /* Behind a lag, heading + lag * rate answers as a ship with no lag would, so that is what is steered. */
  const wb_real clockwise = braking(a, demand, 1), anticlockwise = braking(a, demand, -1);
  const wb_real spin = input->yaw_rate + lag * a->under_way;
  wb_real error = angle_of(input->look_right, input->look_forward) - lag * input->yaw_rate - spin * dt / 2;

  /* Of the headings that face the look, it takes the one nearest to where it could stop. A tie goes clockwise. */
  const wb_real against = spin > 0 ? anticlockwise : clockwise;
  const wb_real stop = against > 0 ? spin * magnitude(spin) / (2 * against) : 0;
  error += 2 * PI * nearest_whole((stop - error) / (2 * PI) + NO_ERROR);

  /* With a slow gimbal it may do better to brake at once, with the other thrusters alone. */
  const wb_real lead = LEAD_TICKS * dt + r.rms_lag - lag / 2 + r.pulse, left = magnitude(error);
  const wb_real brake = RESERVE * (error > 0 ? anticlockwise : clockwise);
  const wb_real ready = lesser(brake, RESERVE * (error > 0 ? r.anticlockwise : r.clockwise));
  const wb_real speed = greater(approach_speed(left, brake, lead + r.swing), approach_speed(left, ready, lead));
  const wb_real settling = dt + 3 * lesser(dt, lag) + (r.pulse + (ready > 0 ? 0 : r.swing)) / 4;
  const wb_real wanted = ((error > 0 ? speed : -speed) - spin) / settling;
  return confine(wanted, -a->negative[YAW], a->positive[YAW]);
}
#else
/* The yaw rate that takes the nose to the look, the quicker way round. */
static wb_real steer(wb_allocator *a, const wb_input *input, wb_real dt) {
  const wb_real right = input->look_right, forward = input->look_forward;
  const wb_real length = root(right * right + forward * forward);
  const wb_real error = input->turn == 0 && length > 0 ? angle_of(right, forward) : 0;
  const wb_real short_arc = magnitude(error), long_arc = 2 * PI - short_arc;
  const int short_way = error > 0 ? 1 : -1;
  if (short_arc < NO_ERROR) {
    a->way = 0;
    return 0;
  }
  /* Each way's time, multiplied by both capacities, so that a capacity of zero needs no division. */
  const wb_real clockwise = (error > 0 ? short_arc : long_arc) * a->negative[YAW];
  const wb_real anticlockwise = (error > 0 ? long_arc : short_arc) * a->positive[YAW];
  if (short_arc < ALWAYS_SHORT) a->way = short_way;
  else if (a->way < 0) a->way = clockwise < MARGIN * anticlockwise ? 1 : -1;
  else a->way = anticlockwise < (a->way > 0 ? MARGIN : TIE) * clockwise ? -1 : 1;

  const wb_real left = a->way == short_way ? short_arc : long_arc;
  const wb_real share = a->way == short_way && forward > 0 ? root(magnitude(right) / length) : 1;
  return a->way > 0 ? lesser(share * a->positive[YAW], left / dt) : -lesser(share * a->negative[YAW], left / dt);
}
#endif

/* Starts the problem for `count` thrusters. */
static void start_problem(wb_allocator *a, int count) {
  a->count = count;
  for (int j = 0; j < WB_MAX_THRUSTERS; j++) a->throttle[j] = 0;
#if TURN_FIRST
  /* The ridge prices the slacks too, so their own rows hold only the rest of their price. */
  const wb_real price = SLACK_WEIGHT * SLACK_WEIGHT, entry = root(price - RIDGE);
  wb_solver_init(&a->solver, count + WB_SPARE_VARIABLES, RIDGE);
  for (int k = 0; k < 4; k++) {
    wb_variable *slack = &a->solver.v[count + k];
    slack->a[k / 2] = k % 2 == 0 ? -WEIGHT[k / 2] : WEIGHT[k / 2];
    slack->a[3 + k] = entry;
    slack->hi = MAX_SLACK;
    a->solver.b[3 + k] = -price * SLACK_OFFSET / entry;
  }
#else
  wb_solver_init(&a->solver, count + WB_SPARE_VARIABLES, RIDGE);
#endif
}

wb_status wb_allocate(wb_allocator *a, const wb_input *input, wb_real dt) {
  wb_status status = WB_INVALID;
  int usable = is_usable(input->move_x) && is_usable(input->move_y) && is_usable(input->turn) &&
               is_usable(input->look_right) && is_usable(input->look_forward) && is_usable(dt) && dt > 0;
#if MOMENTUM
  usable &= is_usable(input->yaw_rate);
#endif
#if GIMBALS
  for (int g = 0; g < WB_GIMBALS; g++) {
    if (!(magnitude(a->angle[g]) <= 360)) a->angle[g] = REST[g], usable = 0;
  }
  read_thrusters(a);
  if (a->is_stale) sum_capacities(a);
  a->is_stale = 0;
#endif
  if (usable) {
    wb_real demand[3] = {share_of(a, RIGHT, input->move_x), share_of(a, FORWARD, input->move_y), 0};
#if MOMENTUM
    const wb_real steered = steer(a, input, demand, dt);
#else
    const wb_real steered = steer(a, input, dt);
#endif
    demand[YAW] = input->turn == 0 ? steered : share_of(a, YAW, input->turn);
#if GIMBALS

    /* The throttles are found at the angles that the gimbals really reach. */
    weigh(a, demand);
    search(a, a->angle);
    wb_swing(&a->search, a->angle, dt);
    read_thrusters(a);
#endif
    weigh(a, demand);
    status = wb_solve(&a->solver);
  }
  for (int j = 0; j < a->count; j++) a->throttle[j] = status == WB_INVALID ? 0 : a->solver.v[j].x;
  return status;
}

static int is_sound(const wb_thruster *t) {
#if GIMBALS
  if (t->gimbal < -1 || t->gimbal >= WB_GIMBALS || !is_usable(t->swung_yaw)) return 0;
#endif
#if MOMENTUM
  if (!(t->lag >= 0 && t->min_pulse >= 0 && is_usable(t->lag + t->min_pulse))) return 0;
#endif
  if (t->is_stuck && !(t->stuck_at >= t->lowest && t->stuck_at <= 1)) return 0;
  return is_usable(t->right) && is_usable(t->forward) && is_usable(t->yaw) && t->lowest >= -1 && t->lowest <= 0;
}

wb_status wb_set_thrusters(wb_allocator *a, const wb_thruster *thrusters, int count) {
  wb_status status = WB_OPTIMAL;
  if (count < 0 || count > WB_MAX_THRUSTERS) return WB_INVALID;
  if (count != a->count) {
    const int cap = a->solver.max_iterations;
    start_problem(a, count);
    a->solver.max_iterations = cap;
  }
  for (int j = 0; j < count; j++) {
    const int sound = is_sound(&thrusters[j]);
    a->thruster[j] = sound ? thrusters[j] : LOST[0];
    if (!sound) status = WB_INVALID;
  }
#if GIMBALS
  a->is_stale = 1;
#else
  read_thrusters(a);
  sum_capacities(a);
#endif
  return status;
}

const wb_thruster *wb_default_thrusters(void) { return THRUSTERS; }

#if GIMBALS
wb_status wb_jam_gimbal(wb_allocator *a, int gimbal, wb_real angle) {
  if (gimbal < 0 || gimbal >= WB_GIMBALS || !(angle >= STOPS[gimbal][0] && angle <= STOPS[gimbal][1])) return WB_INVALID;
  a->search.is_jammed[gimbal] = a->is_stale = 1;
  a->angle[gimbal] = angle;
  return WB_OPTIMAL;
}

wb_status wb_free_gimbal(wb_allocator *a, int gimbal) {
  if (gimbal < 0 || gimbal >= WB_GIMBALS) return WB_INVALID;
  a->search.is_jammed[gimbal] = 0;
  a->is_stale = 1;
  return WB_OPTIMAL;
}

#endif
void wb_init(wb_allocator *a) {
#if MOMENTUM
  a->under_way = 0;
#else
  a->way = 0;
#endif
#if GIMBALS
  wb_search_init(&a->search, a->angle);
#endif
  start_problem(a, WB_ACTUATORS);
  wb_set_thrusters(a, THRUSTERS, WB_ACTUATORS);
}
