/** Our autopilots. To add one, add it to this list. */
import { faultAt, methodFault, methodNamed, type Methods, settingsOf, threw } from "../../probe/method.js";
import type { ChoiceParam } from "../../probe/param.js";
import type { Airframe, AutopilotMethod, AutopilotStep } from "./autopilot.js";
import { pid } from "./pid.js";

export const STOCK_AUTOPILOTS: readonly AutopilotMethod[] = [pid];

export const autopilotParam: ChoiceParam = {
  type: "choice",
  method: "autopilot",
  options: STOCK_AUTOPILOTS.map(({ name }) => name),
  default: pid.name,
  label: "Controller",
  doc: "What turns the vehicle's state into a demand. One of your own, from autopilots/, works too.",
};

export function autopilotNamed(name: string, own: Methods): AutopilotMethod {
  return methodNamed("autopilot", name, STOCK_AUTOPILOTS, own);
}

/** A deep copy of plain data. */
function copyOf<T>(data: T): T {
  if (Array.isArray(data)) return data.map(copyOf) as T;
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, copyOf(value)])) as T;
}

function create(method: AutopilotMethod, airframe: Airframe): AutopilotStep {
  let step: AutopilotStep;
  try {
    // Its own copy, so that it cannot change the vehicle that it flies.
    step = method.create(settingsOf(method) as never, copyOf(airframe));
  } catch (error) {
    throw threw(method, error);
  }
  if (typeof step !== "function") throw methodFault(method, "create() must return a function");
  return step;
}

/** Starts an autopilot for one flight. What it throws, and any order that is not a number, is blamed on it. */
export function startAutopilot(method: AutopilotMethod, airframe: Airframe): AutopilotStep {
  let step: AutopilotStep;
  try {
    step = create(method, airframe);
  } catch (error) {
    throw faultAt(error, "the start");
  }
  return (state, orders) => {
    let mode: ReturnType<AutopilotStep>;
    try {
      mode = step(state, orders);
    } catch (error) {
      throw threw(method, error);
    }
    if (typeof mode === "string" && mode !== "direct") {
      throw methodFault(method, `it returned ${JSON.stringify(mode)}; expected "direct", or nothing`);
    }
    for (const list of mode === "direct" ? (["commands", "angles"] as const) : (["demand"] as const)) {
      const at = orders[list].findIndex((value) => !Number.isFinite(value));
      if (at >= 0) throw methodFault(method, `${list}[${at}] is ${orders[list][at]}`);
    }
    return mode;
  };
}
