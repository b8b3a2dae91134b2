/* Bounded least squares: minimises |A x - b|^2 + ridge |x|^2, with each x between its bounds. */
#ifndef WB_SOLVER_H
#define WB_SOLVER_H

#include "config.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  WB_OPTIMAL, /* the best answer */
  WB_CAPPED,  /* out of iterations: within every limit, but not the best */
  WB_INVALID  /* an input was NaN, infinite or out of range */
} wb_status;

/* A variable and its column of A. The caller writes the first four fields. */
typedef struct {
  wb_real a[WB_ROWS];
  wb_real lo, hi;
  wb_real x;      /* the warm start, and the result */
  wb_real target; /* if it is free: where it would go with no bounds */
#if DOUBLE
  wb_real norm;       /* the length of a */
  wb_real u[WB_ROWS]; /* what the free columns before it leave of a */
  wb_real gain;       /* 1 over its pivot */
#endif
} wb_variable;

/* The careful search's copy of [A b; sqrt(ridge) I 0], rotated so that the free columns are upper triangular. */
typedef struct {
  wb_real entry[WB_ROWS + WB_VARIABLES][WB_VARIABLES + 1];
  wb_real bulk[WB_ROWS + WB_VARIABLES][WB_VARIABLES + 1]; /* each entry's square, had nothing cancelled */
  wb_real scale[WB_VARIABLES], work[WB_VARIABLES], residual[WB_ROWS + WB_VARIABLES];
  int place[WB_VARIABLES + 1]; /* the columns of the triangle, then the others, then b */
  int tries[WB_VARIABLES];     /* how often each has been freed since the cost last fell */
  int rank, height;
} wb_factors;

typedef struct {
  wb_variable v[WB_VARIABLES];
  wb_real b[WB_ROWS];
  wb_real ridge;
  int max_iterations;
  int iterations; /* how many the last solve took */

  /* The rest is the solver's own. */
  int count;
  int order[WB_VARIABLES]; /* the free variables, which are being solved for, then those held where they are */
  int free;
  int factorised; /* how many at the start of the order have their u and gain */
  wb_factors factors;
} wb_solver;

/* Starts a problem of zeros, with `count` variables. */
void wb_solver_init(wb_solver *s, int count, wb_real ridge);

/* Call it after writing any column. Bounds and b may change without it. */
void wb_solver_columns_changed(wb_solver *s);

/* Sets every x to zero, for a cold start. */
void wb_solver_reset(wb_solver *s);

/* Whatever the status, each x ends within its bounds. */
wb_status wb_solve(wb_solver *s);

#ifdef __cplusplus
}
#endif
#endif
