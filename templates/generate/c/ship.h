/*
 * Turns a pilot's inputs into a throttle for each thruster. Right is to starboard, forward is to the bow, and yaw is
 * clockwise seen from above. model.h has the settings, and the thrusters of the ship that this was made for.
 */
#ifndef WB_ALLOCATOR_H
#define WB_ALLOCATOR_H

#if GIMBALS
#include "gimbals.h"
#endif
#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What one thruster gives at full throttle now, after any damage. All zeros is a lost thruster. */
typedef struct {
  wb_real right, forward; /* in m/s^2 */
#if MOMENTUM
  wb_real yaw;            /* in rad/s^2 */
#else
  wb_real yaw;            /* in rad/s */
#endif
  wb_real lowest;         /* its lowest throttle: 0, or -1 if it reverses */
  int is_stuck;           /* if so, it gives the throttle stuck_at whatever it is told */
  wb_real stuck_at;
#if GIMBALS
  int gimbal;        /* the one that it is on, or -1. Its push and yaw are then those at an angle of 0. */
  wb_real swung_yaw; /* its yaw if it were swung 90 degrees clockwise */
#endif
#if MOMENTUM
  wb_real lag, min_pulse; /* in s, or 0: its time constant, and an on/off thruster's shortest firing */
#endif
} wb_thruster;

typedef struct {
  wb_real move_x, move_y; /* to the right and forward, from -1 to 1: shares of the most that the ship can give */
  wb_real turn;           /* clockwise, likewise. If it is 0, the ship steers to the look. */
  wb_real look_right, look_forward; /* where to point the nose, in the ship's own frame. Both 0 is no look. */
#if MOMENTUM
  wb_real yaw_rate; /* how fast the ship is turning, in rad/s */
#endif
} wb_input;

/* All of one ship's state. Put it anywhere, and call wb_init once. */
typedef struct {
  wb_real throttle[WB_MAX_THRUSTERS]; /* the result */
#if GIMBALS
  wb_real angle[WB_GIMBALS]; /* where each gimbal has swung to, in degrees. Write a measured angle here, if you have one. */
#endif

  /* The rest is the allocator's own, but you may lower solver.max_iterations. */
  int count;
  wb_thruster thruster[WB_MAX_THRUSTERS];
  wb_real effect[WB_MAX_THRUSTERS][3]; /* what each gives on each axis now */
  wb_real positive[3], negative[3]; /* the most that each axis can give, each way */
  wb_real gain[3];                  /* what each axis's row was last multiplied by, or -1 */
#if MOMENTUM
  wb_real under_way;                /* the angular acceleration that past throttles have brought on */
#else
  int way;                          /* the way round that steering has chosen: 1 clockwise, -1, or 0 */
#endif
  wb_solver solver;
#if GIMBALS
  wb_search search;
  int is_stale; /* the capacities must be summed again */
#endif
} wb_allocator;

/* Starts with the default thrusters, all off. */
void wb_init(wb_allocator *a);

/* The WB_ACTUATORS thrusters of the ship that this was made for, intact. */
const wb_thruster *wb_default_thrusters(void);

/*
 * Gives it any ship's thrusters, up to WB_MAX_THRUSTERS. Call it whenever they change, or at every tick. If the status
 * is WB_INVALID, a thruster with a bad number counts as lost, and a bad count changes nothing.
 */
wb_status wb_set_thrusters(wb_allocator *a, const wb_thruster *thrusters, int count);

#if GIMBALS
/* A gimbal stays at this angle, until wb_free_gimbal. */
wb_status wb_jam_gimbal(wb_allocator *a, int gimbal, wb_real angle);
wb_status wb_free_gimbal(wb_allocator *a, int gimbal);

#endif
/* Writes the throttles for a tick of dt seconds, starting from the last ones. If the status is WB_INVALID, they are 0. */
wb_status wb_allocate(wb_allocator *a, const wb_input *input, wb_real dt);

#ifdef __cplusplus
}
#endif
#endif
