/* All that is taken from the C library. GCC and Clang need no header for it, so a bare-metal target needs none. */
#ifndef WB_MATHS_H
#define WB_MATHS_H

#include "config.h"

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "Compile without -ffast-math: it removes the checks for NaN."
#endif

#ifdef __GNUC__
#define LIBM(name) __builtin_##name
#define UNBOUNDED ((wb_real)__builtin_inf())
#define UNROLLED _Pragma("GCC unroll 8")
#else
#include <math.h>
#define LIBM(name) name
#define UNBOUNDED ((wb_real)INFINITY)
#define UNROLLED
#endif

#define PI ((wb_real)3.141592653589793)

#if DOUBLE
/* The largest input that is taken. Its square must not overflow. */
#define LARGEST 1e100

static inline wb_real root(wb_real x) { return LIBM(sqrt)(x); }
static inline wb_real magnitude(wb_real x) { return LIBM(fabs)(x); }
static inline wb_real angle_of(wb_real y, wb_real x) { return LIBM(atan2)(y, x); }
static inline wb_real nearest_whole(wb_real x) { return LIBM(floor)(x + 0.5); }
#else
/* The largest input that is taken. Its square must not overflow. */
#define LARGEST 1e15f

static inline wb_real root(wb_real x) { return LIBM(sqrtf)(x); }
static inline wb_real magnitude(wb_real x) { return LIBM(fabsf)(x); }
static inline wb_real angle_of(wb_real y, wb_real x) { return LIBM(atan2f)(y, x); }
static inline wb_real nearest_whole(wb_real x) { return LIBM(floorf)(x + 0.5f); }
#endif
static inline wb_real lesser(wb_real a, wb_real b) { return a < b ? a : b; }
static inline wb_real greater(wb_real a, wb_real b) { return a > b ? a : b; }
static inline wb_real confine(wb_real x, wb_real lo, wb_real hi) { return lesser(greater(x, lo), hi); }

/* False for NaN too. */
static inline int is_usable(wb_real x) { return magnitude(x) <= LARGEST; }

static inline wb_real dot(const wb_real *p, const wb_real *q) {
  wb_real sum = p[0] * q[0];
  UNROLLED for (int i = 1; i < WB_ROWS; i++) sum += p[i] * q[i];
  return sum;
}

#endif
