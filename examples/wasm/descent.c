// A solver and a controller in C, for docs/methods.md. Build either or both:
//
//   clang --target=wasm32 -O2 -nostdlib -mbulk-memory -Wl,--no-entry,--export-all,--allow-undefined \
//     -o solvers/descent.solver.wasm descent.c
//
// Only the name of the output differs for controllers/descent.controller.wasm.

enum { MAX_SIZE = 128, MAX_PASSES = 20000 };
enum { HEURISTIC, OPTIMAL, CAPPED };

// Minimises |A·x − b|² + ridge·|x|² within the bounds, one variable at a time (coordinate descent).
int solve(int rows, int columns, const double *A, const double *b, const double *lo, const double *hi, double ridge,
          double *x) {
  double miss[MAX_SIZE];
  if (rows > MAX_SIZE) __builtin_trap();
  for (int i = 0; i < rows; i++) {
    miss[i] = -b[i];
    for (int j = 0; j < columns; j++) miss[i] += A[i * columns + j] * x[j];
  }
  for (int pass = 0; pass < MAX_PASSES; pass++) {
    double moved = 0;
    for (int j = 0; j < columns; j++) {
      double slope = ridge * x[j], curvature = ridge;
      for (int i = 0; i < rows; i++) {
        slope += A[i * columns + j] * miss[i];
        curvature += A[i * columns + j] * A[i * columns + j];
      }
      double next = curvature > 0 ? x[j] - slope / curvature : x[j];
      next = next < lo[j] ? lo[j] : next > hi[j] ? hi[j] : next;
      for (int i = 0; i < rows; i++) miss[i] += A[i * columns + j] * (next - x[j]);
      moved += __builtin_fabs(next - x[j]);
      x[j] = next;
    }
    if (moved < 1e-10) return HEURISTIC;
  }
  return CAPPED;
}

typedef struct {
  double effect[3]; // to starboard and to the bow in m/s², and clockwise in rad/s
  double lowest;    // the lowest throttle: 0, or −1 if it reverses
} Actuator;

// The allocator: asks for a share of each axis's capacity, and weights the yaw's miss by params[0], which is w.
void control(int count, const Actuator *actuators, double moveX, double moveY, double turn, double dt,
             const double *params, double *throttles) {
  const double shares[3] = {moveX, moveY, turn}, weights[3] = {1, 1, params[0]};
  double A[3 * MAX_SIZE], b[3], lo[MAX_SIZE], hi[MAX_SIZE];
  if (count > MAX_SIZE) __builtin_trap();
  for (int axis = 0; axis < 3; axis++) {
    double positive = 0, negative = 0;
    for (int j = 0; j < count; j++) {
      double top = actuators[j].effect[axis], bottom = top * actuators[j].lowest;
      positive += top > bottom ? top : bottom;
      negative -= top > bottom ? bottom : top;
    }
    double scale = positive > negative ? positive : negative;
    double gain = scale > 0 ? weights[axis] / scale : 0;
    for (int j = 0; j < count; j++) A[axis * count + j] = actuators[j].effect[axis] * gain;
    b[axis] = shares[axis] * (shares[axis] < 0 ? negative : positive) * gain;
  }
  for (int j = 0; j < count; j++) lo[j] = actuators[j].lowest, hi[j] = 1;
  solve(3, count, A, b, lo, hi, 0.001, throttles);
}
