/*
 * replay < in.csv > out.csv      runs each row through the allocator, as a history. README.md lists the columns.
 * replay --check < vectors.csv   compares the results with those in the file's last columns.
 */
#include <math.h>

#include "allocator.h"
#include "columns.h"
#include "csv.h"

typedef struct {
  csv_reader csv;
  int place[READ]; /* where each column that is read stands in the file, or -1 */
  int width;
  wb_allocator allocator;
} replay;

static char *cell_of(const replay *r, int column) {
  return r->place[column] >= 0 && r->place[column] < r->csv.count ? r->csv.cell[r->place[column]] : NULL;
}

/* A cell's number. One that is empty gives `otherwise`, unless that is NaN. */
static double number_in(const replay *r, int column, double otherwise) {
  char *text = cell_of(r, column);
  if (text && *text) return read_number(&r->csv, READ_NAMES[column], &text, "");
  if (isnan(otherwise)) refuse(&r->csv, READ_NAMES[column], "a number", "");
  return otherwise;
}

/* Finds the header, under any title, and with it the separator. The last `skipped` columns are not looked at. */
static void read_header(replay *r, int skipped) {
  int missing = 0, most_found = 0;
  while (read_record(&r->csv)) {
    for (const char *separator = ",;\t"; *separator; separator++) {
      int found = 0, first_missing = -1;
      r->csv.separator = *separator;
      split_record(&r->csv);
      r->width = r->csv.count;
      for (int column = 0; column < READ; column++) {
        int k = 0;
        while (k < r->width - skipped && !is_named(r->csv.cell[k], READ_NAMES[column])) k++;
        r->place[column] = k < r->width - skipped ? k : -1;
        if (r->place[column] >= 0) r->csv.cell[k][0] = 0;
      }
      for (int column = INPUTS - 1; column >= 0; column--) {
#if SHIP
        if (column == TURN && r->place[LOOK] >= 0) continue;
#endif
        if (r->place[column] >= 0) found++;
        else first_missing = column;
      }
      if (first_missing < 0) return;
      if (found > most_found) missing = first_missing, most_found = found;
    }
  }
  fprintf(stderr, "replay: the input has no column \"%s\"\n", READ_NAMES[missing]);
  exit(2);
}

/* Reads a cell such as "a+b", or "a:0.5+b:0.2", into a value for each part that it names. */
static void read_faults(const replay *r, int column, double value[PARTS]) {
  char *text = cell_of(r, column);
  for (int k = 0; k < PARTS; k++) value[k] = NAN;
  while (text && *text) {
    int part = -1;
    size_t longest = 0;
    for (int k = 0; k < PARTS && (k < ACTUATORS || column == STUCK); k++) {
      const size_t n = starts_with(text, PART_NAMES[k]);
      if (n > longest && strchr(column == LOST ? "+, " : ":=", text[n])) part = k, longest = n;
    }
    if (part < 0 && is_named(text, "none")) return;
    if (part < 0 || (column != LOST && !text[longest])) {
      refuse(&r->csv, READ_NAMES[column], column == LOST ? "actuators' names, joined by +" : "NAME:NUMBER", text);
    }
    text += longest + (column != LOST);
    const char *given = text;
    if (column == STUCK && (starts_with(text, "min") || starts_with(text, "max"))) {
      value[part] = LIMITS[part][starts_with(text, "max") > 0];
      text += 3;
    } else {
      value[part] = column == LOST ? 1 : read_number(&r->csv, READ_NAMES[column], &text, "+ ");
    }
    const double least = column == STUCK ? LIMITS[part][0] : 0, most = column == STUCK ? LIMITS[part][1] : 1;
    if (!(value[part] >= least && value[part] <= most) || isinf(value[part])) {
      refuse(&r->csv, READ_NAMES[column], column == STUCK ? "a value within its limits" : "a share from 0 to 1", given);
    }
    text += strspn(text, "+, ");
  }
}

/* Gives the allocator the row's faults and inputs, and writes OUTPUTS results. */
static wb_status run_row(replay *r, double *result) {
  wb_allocator *a = &r->allocator;
  double lost[PARTS], wear[PARTS], stuck[PARTS];
  wb_real health[ACTUATORS];
  const wb_real dt = (wb_real)number_in(r, DT, DEFAULT_DT);
  if (r->csv.count > r->width) refuse(&r->csv, "the row", "no more cells than the header has", r->csv.record);
  if (number_in(r, RESTART, DEFAULT_RESTART) != 0) wb_init(a);
  read_faults(r, LOST, lost);
  read_faults(r, WEAR, wear);
  read_faults(r, STUCK, stuck);
  for (int k = 0; k < ACTUATORS; k++) health[k] = (wb_real)(lost[k] == 1 ? 0 : isnan(wear[k]) ? 1 : 1 - wear[k]);
#if GIMBALS
  for (int g = 0; g < WB_GIMBALS; g++) {
    if (isnan(stuck[ACTUATORS + g])) wb_free_gimbal(a, g);
    else wb_jam_gimbal(a, g, stuck[ACTUATORS + g]);
  }
#endif
#if SHIP

  wb_thruster live[ACTUATORS];
  for (int k = 0; k < ACTUATORS; k++) {
    live[k] = wb_default_thrusters()[k];
    live[k].right *= health[k];
    live[k].forward *= health[k];
    live[k].yaw *= health[k];
#if GIMBALS
    live[k].swung_yaw *= health[k];
#endif
    live[k].is_stuck = !isnan(stuck[k]);
    live[k].stuck_at = (wb_real)stuck[k];
  }
  wb_set_thrusters(a, live, ACTUATORS);

  const double look = number_in(r, LOOK, 0) * (3.141592653589793 / 180);
  wb_input input;
  input.move_x = (wb_real)number_in(r, MOVE_X, NAN);
  input.move_y = (wb_real)number_in(r, MOVE_Y, NAN);
  input.turn = (wb_real)number_in(r, TURN, r->place[LOOK] >= 0 ? 0 : NAN);
  input.look_right = (wb_real)sin(look);
  input.look_forward = (wb_real)cos(look);
#if MOMENTUM
  input.yaw_rate = (wb_real)(number_in(r, YAW_RATE, 0) * (3.141592653589793 / 180));
#endif
  const wb_status status = wb_allocate(a, &input, dt);
  for (int k = 0; k < ACTUATORS; k++) *result++ = a->throttle[k];
#else
  for (int k = 0; k < ACTUATORS; k++) {
    if (isnan(stuck[k]) && a->is_stuck[k]) wb_repair(a, k);
    if (!isnan(stuck[k])) wb_set_stuck(a, k, (wb_real)stuck[k]);
    wb_set_health(a, k, health[k]);
  }

  wb_real demand[INPUTS];
  for (int i = 0; i < INPUTS; i++) demand[i] = (wb_real)number_in(r, i, NAN);
  const wb_status status = wb_allocate(a, demand, dt);
  for (int k = 0; k < ACTUATORS; k++) *result++ = a->command[k];
#if AZIMUTHS
  for (int k = 0; k < ACTUATORS; k++) {
    if (IS_AZIMUTH[k]) *result++ = a->azimuth[k];
  }
#endif
#if CURVES
  for (int k = 0; k < ACTUATORS; k++) {
    if (HAS_CURVE[k]) *result++ = a->signal[k];
  }
#endif
#endif
#if GIMBALS
  for (int g = 0; g < WB_GIMBALS; g++) *result++ = a->angle[g];
#endif
  return status;
}

/* The row's worst error, as a share of each result's range. An empty cell is one where any result is right. */
static double check_row(const replay *r, const double *result) {
  double worst = 0;
  if (r->csv.count < r->width) refuse(&r->csv, "the row", "as many cells as the header has", r->csv.record);
  for (int k = 0; k < OUTPUTS; k++) {
    char *text = r->csv.cell[r->width - OUTPUTS + k];
    if (!*text) continue;
    const double expected = read_number(&r->csv, OUTPUT_NAMES[k], &text, ""), gap = result[k] - expected;
    const double error = isnan(gap) ? HUGE_VAL : fabs(IS_ANGLE[k] ? remainder(gap, 360) : gap) / RANGES[k];
    if (error > TOLERANCE) printf("line %ld: %s is %.9g, not %.9g\n", r->csv.line, OUTPUT_NAMES[k], result[k], expected);
    worst = fmax(worst, error);
  }
  return worst;
}

int main(int argc, char **argv) {
  const char *const statuses[] = {"optimal", "capped", "invalid"};
  const int checking = argc == 2 && strcmp(argv[1], "--check") == 0;
  if (argc > 1 && !checking) return fputs("usage: replay [--check] < FILE.csv\n", stderr), 2;
  replay *r = (replay *)calloc(1, sizeof *r);
  if (!r) return fputs("replay: out of memory\n", stderr), 2;
  wb_init(&r->allocator);
  read_header(r, checking ? OUTPUTS : 0);
  for (int k = 0; k <= OUTPUTS && !checking; k++) printf(k < OUTPUTS ? "%s," : "%s\n", OUTPUT_NAMES[k]);

  long rows = 0, failed = 0;
  int iterations = 0;
  double worst = 0;
  while (read_record(&r->csv)) {
    double result[OUTPUTS];
    if (!split_record(&r->csv)) continue;
    const wb_status status = run_row(r, result);
    rows++;
    if (checking) {
      const double error = check_row(r, result);
      if (status == WB_CAPPED) printf("line %ld: out of iterations\n", r->csv.line);
      failed += error > TOLERANCE || status == WB_CAPPED;
      worst = fmax(worst, error);
      if (r->allocator.solver.iterations > iterations) iterations = r->allocator.solver.iterations;
    } else {
      for (int k = 0; k < OUTPUTS; k++) printf("%.15g,", result[k] + 0);
      puts(statuses[status]);
    }
  }
  free(r);
  if (!checking) return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
  printf("%ld of %ld vectors pass. Worst error: %.2g of a range, where %g is allowed. Most iterations: %d.\n",
         rows - failed, rows, worst, TOLERANCE, iterations);
  return failed > 0 || rows == 0;
}
