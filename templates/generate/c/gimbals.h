/* Chooses the gimbals' angles, and swings them. All angles are in degrees. */
#ifndef WB_GIMBALS_H
#define WB_GIMBALS_H

#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/* At its gimbal's angle t, this column is fixed + along cos t + across sin t, and acts on x + offset. */
typedef struct {
  int gimbal; /* or -1 */
  wb_real fixed[WB_ROWS], along[WB_ROWS], across[WB_ROWS];
  wb_real offset, lo, hi;
} wb_swivel;

/* A set of angles, the best x for them, and what that leaves of each row. */
typedef struct {
  wb_real angle[WB_GIMBALS], x[WB_VARIABLES], residual[WB_ROWS], cost;
} wb_trial;

typedef struct {
  /* The caller writes these before a search. A jammed gimbal stays at the angle that it is given. */
  wb_swivel column[WB_VARIABLES];
  wb_real demand[WB_ROWS];
  int is_jammed[WB_GIMBALS];

  wb_trial best; /* the result */

  wb_trial trial, next;
  wb_real negligible;                                         /* a smaller gain in cost is no gain */
  wb_real low[WB_GIMBALS], high[WB_GIMBALS], scale[WB_GIMBALS]; /* for a step: each one's arc, and its variable per degree */
  wb_real cell_cos[WB_CELLS], cell_sin[WB_CELLS];
  wb_real bound[WB_CELLS]; /* no set of angles with that gimbal at that cell costs less */
  wb_real term[WB_CELLS];  /* what the cell adds to the latest bound */
  int least_cell[WB_GIMBALS];
} wb_search;

/* Starts with no gimbal jammed, and writes their angles at rest. */
void wb_search_init(wb_search *q, wb_real *angle);

/*
 * Writes the allowed angles of least cost to best.angle, looking first near `angle`. It solves with s, whose last
 * WB_GIMBALS variables are its own, and leaves other columns and bounds in it.
 */
void wb_search_angles(wb_search *q, wb_solver *s, const wb_real *angle);

/* Moves each angle toward best.angle for dt seconds, no faster than its gimbal's rate. */
void wb_swing(const wb_search *q, wb_real *angle, wb_real dt);

/* Whether a gimbal has more than one angle to choose from. */
int wb_can_swing(const wb_search *q, int gimbal);

/* Whether a gimbal's members may give thrust at this angle. */
int wb_allows(int gimbal, wb_real angle);

/* Right angles come out exact. */
void wb_cos_sin(wb_real angle, wb_real *cosine, wb_real *sine);

#ifdef __cplusplus
}
#endif
#endif
