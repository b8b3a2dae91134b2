/* What a WebAssembly autopilot sees and gives. World axes are north, east and down; body axes are forward, right and
   down. A list of six is fx, fy, fz, mx, my and mz in body axes, in N and N·m. */

typedef struct {
  double time, dt;                 /* s */
  double position[3], velocity[3]; /* world axes: m and m/s */
  double attitude[4];              /* w, x, y, z, from body to world axes */
  double spin[3];                  /* body axes, rad/s */
  double target[3], targetHeading; /* m, and rad clockwise from north */
  double achieved[6];              /* what the last commands give, as far as is known */
  double pidDemand[6];             /* what Wrenchbench's PID would ask for now */
  double mass[3], inertia[3][3];   /* with the added mass */
  double trim[6];                  /* cancels weight and buoyancy when level */
  double authority[6];             /* how far from the trim each axis can go, the weaker way */
  double tilts;                    /* 1 if it points its lift to move sideways */
} State;

typedef struct {
  double command;     /* yours to write */
  double least, most; /* its limits when intact */
  double strength;    /* the share of its force that it is known to have left */
  double stuck;       /* the command at which it is known to be stuck, or NaN */
} Actuator;

/* The gimbals, and then the azimuth thrusters. In degrees. */
typedef struct {
  double wanted; /* yours to write */
  double angle;  /* where it is known to be */
  double jammed; /* where it is known to have jammed, or NaN */
} Swivel;

/* Write `demand` and return 0 to use the allocator, or write each `command` and `wanted` and return 1. `params` holds
   the autopilot's own parameters, in the order of their declaration. */
int autopilot(const State *state, int actuatorCount, Actuator *actuators, int swivelCount, Swivel *swivels,
              const double *params, double demand[6]);
