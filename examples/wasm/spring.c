/* An autopilot for a boat or a planar spacecraft: a damped spring on position and heading. */
#include "autopilot.h"

double atan2(double, double), sin(double), cos(double);

int autopilot(const State *s, int actuatorCount, Actuator *actuators, int swivelCount, Swivel *swivels,
              const double *params, double demand[6]) {
  const double rate = 0.5; /* rad/s, critically damped */
  double heading = 2 * atan2(s->attitude[3], s->attitude[0]);
  double turn = atan2(sin(s->targetHeading - heading), cos(s->targetHeading - heading));
  double north = rate * rate * (s->target[0] - s->position[0]) - 2 * rate * s->velocity[0];
  double east = rate * rate * (s->target[1] - s->position[1]) - 2 * rate * s->velocity[1];
  demand[0] = s->mass[0] * (north * cos(heading) + east * sin(heading));
  demand[1] = s->mass[1] * (east * cos(heading) - north * sin(heading));
  demand[5] = s->inertia[2][2] * (rate * rate * turn - 2 * rate * s->spin[2]);
  return 0;
}
