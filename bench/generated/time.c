/* time cold|warm < demands: prints a generated allocator's microseconds a call at its best, and then its answers. */
#define _POSIX_C_SOURCE 199309L
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "allocator.h"

enum { MOST = 4000 };
static bench_real demands[MOST][BENCH_AXES];
static bench_allocator allocator;

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

static void run(int count, int cold, int printing) {
  for (int k = 0; k < count; k++) {
    if (cold) bench_move_to(&allocator, NULL);
    bench_allocate(&allocator, demands[k], 0.02);
    for (int j = 0; printing && j < BENCH_ACTUATORS; j++) printf("%.17g\n", allocator.command[j]);
  }
}

int main(int argc, char **argv) {
  const int cold = argc > 1 && strcmp(argv[1], "cold") == 0;
  int read = 0;
  while (read < MOST * BENCH_AXES && scanf("%lf", &demands[read / BENCH_AXES][read % BENCH_AXES]) == 1) read++;
  const int count = read / BENCH_AXES;
  double best = 1e9;
  bench_init(&allocator);
  for (const double end = seconds() + 0.5; seconds() < end;) {
    const double start = seconds();
    run(count, cold, 0);
    const double taken = seconds() - start;
    if (taken < best) best = taken;
  }
  printf("%g\n", 1e6 * best / count);
  run(count, cold, 1);
  return 0;
}
