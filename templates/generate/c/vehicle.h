/*
 * Turns a demand on each axis into a command for each actuator. For the demand v it finds the commands u, within their
 * limits, that minimise  sum (weight (B u - v))^2 + ridge sum (effort (u - preferred))^2.  model.h has the numbers.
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

/* All of the state. Put it anywhere, and call wb_init once. */
typedef struct {
  /* The results, in the units of the vehicle's file. */
  wb_real command[WB_ACTUATORS];
#if GIMBALS
  wb_real angle[WB_GIMBALS]; /* where each gimbal has swung to, in degrees. Write a measured angle here, if you have one. */
#endif
#if AZIMUTHS
  wb_real azimuth[WB_ACTUATORS]; /* for an azimuth thruster, whose command is a size: its angle in degrees */
#endif
#if CURVES
  wb_real signal[WB_ACTUATORS]; /* for a thruster with a thrust curve: what to send it, to get that force */
#endif

  /* The rest is the allocator's own, but you may lower solver.max_iterations. */
  wb_real health[WB_ACTUATORS], stuck_at[WB_ACTUATORS];
  int is_stuck[WB_ACTUATORS];
  int is_stale; /* the solver's columns and bounds must be written again */
  wb_real u[WB_COLUMNS], lo[WB_COLUMNS], hi[WB_COLUMNS];
  wb_real preferred_effect[WB_AXES];
  wb_solver solver;
#if GIMBALS
  wb_search search;
#endif
} wb_allocator;

/* Starts with every actuator healthy, and at zero or as near as its limits allow. */
void wb_init(wb_allocator *a);

/* The share of its force that an actuator has left, from 1 down to 0. At 0 it is commanded to zero. */
wb_status wb_set_health(wb_allocator *a, int actuator, wb_real health);

/* An actuator gives this command whatever it is told, until wb_repair. The others work around it. */
wb_status wb_set_stuck(wb_allocator *a, int actuator, wb_real command);

/* Makes an actuator healthy and free again. */
wb_status wb_repair(wb_allocator *a, int actuator);

#if GIMBALS
/* A gimbal stays at this angle, until wb_free_gimbal. */
wb_status wb_jam_gimbal(wb_allocator *a, int gimbal, wb_real angle);
wb_status wb_free_gimbal(wb_allocator *a, int gimbal);

#endif
/* Says where the actuators stand, which is where the next solve starts. NULL is at rest. */
wb_status wb_move_to(wb_allocator *a, const wb_real commands[WB_ACTUATORS]);

/*
 * Writes the commands for a demand, starting from the last ones. dt is the seconds since the last call, which only rate
 * limits use. If the status is WB_INVALID, each healthy actuator keeps its last command.
 */
wb_status wb_allocate(wb_allocator *a, const wb_real demand[WB_AXES], wb_real dt);

#ifdef __cplusplus
}
#endif
#endif
