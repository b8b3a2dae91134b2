/**
 * One step of length `h` of the classical Runge–Kutta method, which is of order 4. A rate has the same shape as a
 * state, and `moved` returns `state + h·rate`.
 */
export function rungeKutta<State>(
  state: State,
  rateAt: (state: State) => State,
  moved: (state: State, rate: State, h: number) => State,
  h: number,
): State {
  const k1 = rateAt(state);
  const k2 = rateAt(moved(state, k1, h / 2));
  const k3 = rateAt(moved(state, k2, h / 2));
  const k4 = rateAt(moved(state, k3, h));
  return moved(state, moved(moved(moved(k1, k2, 2), k3, 2), k4, 1), h / 6);
}
