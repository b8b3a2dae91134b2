/* Lets Wrenchbench fly this allocator as a controller: see `make wasm`. Leave it out of your own program. */
#include "allocator.h"

#if SHIP
/* What Wrenchbench tells a ship's controller. */
typedef struct {
  double move_x, move_y, turn, looking, heading_error, yaw_rate, velocity[2], momentum, dt, w, capacity[6];
} ship_state;
typedef struct {
  double now[3], along[3], across[3], lowest, highest, stuck, gimbal, lag, min_pulse;
} actuator;
typedef struct {
  double angle, jammed, has_stops, stops[2], rate, rest, arc_count, arcs[20][2];
} gimbal;

/* Each ship gets its own instance of the module. */
static wb_allocator allocator;
static int started;

static wb_thruster thruster_of(const actuator *from) {
  wb_thruster t = {0};
  const double *effect = from->now;
#if GIMBALS
  t.gimbal = from->gimbal < WB_GIMBALS ? (int)from->gimbal : -1;
  t.swung_yaw = from->across[2];
  if (t.gimbal >= 0) effect = from->along;
#endif
#if MOMENTUM
  t.lag = (wb_real)from->lag;
  t.min_pulse = from->min_pulse > 0 ? (wb_real)from->min_pulse : 0;
#endif
  t.right = (wb_real)effect[0];
  t.forward = (wb_real)effect[1];
  t.yaw = (wb_real)effect[2];
  t.is_stuck = from->stuck != 0;
  t.stuck_at = (wb_real)from->lowest;
  t.lowest = from->lowest < 0 ? -1 : 0;
  return t;
}

void control2(const ship_state *state, int count, const actuator *actuators, int gimbal_count, const gimbal *gimbals,
              const double *params, double *throttles, double *angles) {
  wb_thruster live[WB_MAX_THRUSTERS];
  wb_input input = {0};
  (void)params;
  if (count > WB_MAX_THRUSTERS) __builtin_trap();
  if (!started) wb_init(&allocator);
  started = 1;
  for (int j = 0; j < count; j++) live[j] = thruster_of(&actuators[j]);
  wb_set_thrusters(&allocator, live, count);
#if GIMBALS
  for (int g = 0; g < gimbal_count && g < WB_GIMBALS; g++) {
    allocator.angle[g] = gimbals[g].angle;
    allocator.search.is_jammed[g] = gimbals[g].jammed != 0;
  }
#else
  (void)gimbal_count, (void)gimbals, (void)angles;
#endif

  /* On a ship that turns as this code expects, it does its own steering. On any other, it takes Wrenchbench's. */
#if MOMENTUM
  const int steers = state->looking && state->momentum;
  input.yaw_rate = (wb_real)state->yaw_rate;
#else
  const int steers = state->looking && !state->momentum;
#endif
  input.move_x = (wb_real)state->move_x;
  input.move_y = (wb_real)state->move_y;
  input.turn = steers ? 0 : (wb_real)state->turn;
  input.look_right = steers ? (wb_real)__builtin_sin(state->heading_error) : 0;
  input.look_forward = steers ? (wb_real)__builtin_cos(state->heading_error) : 0;
  wb_allocate(&allocator, &input, (wb_real)state->dt);
  for (int j = 0; j < count; j++) throttles[j] = allocator.throttle[j];
#if GIMBALS
  for (int g = 0; g < gimbal_count && g < WB_GIMBALS; g++) angles[g] = allocator.search.best.angle[g];
#endif
}
#else
#include "maths.h"
#include "model.h"

/* What Wrenchbench tells a vehicle's autopilot. This one takes the demand of Wrenchbench's own PID. */
typedef struct {
  double time, dt, position[3], velocity[3], attitude[4], spin[3], target[4], achieved[6], pid_demand[6];
  double mass[3], inertia[3][3], trim[6];
} vehicle_state;
typedef struct {
  double command, least, most, strength, stuck;
} actuator;
typedef struct {
  double wanted, angle, jammed;
} swivel;

/* Each flight gets its own instance of the module. */
static wb_allocator allocator;
static int started;

int autopilot(const vehicle_state *state, int count, actuator *actuators, int swivel_count, swivel *swivels,
              const double *params, double *unused) {
  wb_real demand[WB_AXES];
  (void)swivel_count, (void)swivels, (void)params, (void)unused;
  if (count != WB_ACTUATORS) __builtin_trap();
  if (!started) wb_init(&allocator);
  for (int k = 0; k < count; k++) {
    if (allocator.is_stuck[k]) wb_repair(&allocator, k);
    if (is_usable((wb_real)actuators[k].stuck)) wb_set_stuck(&allocator, k, (wb_real)actuators[k].stuck);
    wb_set_health(&allocator, k, (wb_real)actuators[k].strength);
  }
  if (!started) {
    /* A flight starts in trim, which the actuators have had all the time to reach. */
    for (int i = 0; i < WB_AXES; i++) demand[i] = (wb_real)state->trim[BODY_AXIS[i]];
    wb_allocate(&allocator, demand, 1000000);
    started = 1;
  }
#if GIMBALS
  if (swivel_count < WB_GIMBALS) __builtin_trap();
  for (int g = 0; g < WB_GIMBALS; g++) {
    allocator.angle[g] = swivels[g].angle;
    if (wb_jam_gimbal(&allocator, g, swivels[g].jammed) == WB_INVALID) wb_free_gimbal(&allocator, g);
  }
#endif
  for (int i = 0; i < WB_AXES; i++) demand[i] = (wb_real)state->pid_demand[BODY_AXIS[i]];
  wb_allocate(&allocator, demand, (wb_real)state->dt);
  for (int k = 0; k < count; k++) {
    /* Rounding may have left it just past a limit. */
    const double command = allocator.command[k], least = actuators[k].least, most = actuators[k].most;
    actuators[k].command = command < least ? least : command > most ? most : command;
  }
#if GIMBALS
  for (int g = 0; g < WB_GIMBALS; g++) (swivels++)->wanted = allocator.angle[g];
#endif
#if AZIMUTHS
  for (int j = 1; j < WB_COLUMNS; j++) {
    const int is_second = OWNER[j] == OWNER[j - 1] && (j == 1 || OWNER[j] != OWNER[j - 2]);
    if (is_second) (swivels++)->wanted = allocator.azimuth[OWNER[j]];
  }
#endif
  return 1;
}
#endif
