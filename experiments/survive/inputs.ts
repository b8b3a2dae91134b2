/** The page's own inputs. */
import type { Vehicle } from "wrenchbench";
import { announce, html, inUrl, lostInput, textField, type View } from "wrenchbench/page";
import type { Fault } from "./faults.js";

export interface FaultInput extends View<Fault & { readonly events: string }> {
  set(fault: Fault): void;
}

/** What goes wrong in the flight that is replayed. It is kept in the address, under the vehicle's name. */
export function faultInput({ actuators }: Vehicle, fileName: string): FaultInput {
  const [first] = actuators;
  const fail = inUrl(`fail.${fileName}`, lostInput(actuators, { label: "Thrusters that stop", value: [first] }));
  const [wear, stuck, events] = [
    ["wear", "Worn (share lost)", `${first}:0.5`],
    ["stuck", "Stuck or jammed", `${first}:max`],
    ["events", "Later events", `lose:${first}@5`],
  ].map(([key, label, example]) =>
    inUrl(`${key}.${fileName}`, textField({ label, placeholder: `none; or ${example}` })),
  );
  const typed = ({ value }: View<string>): string => value.trim() || "none";
  const view = html<FaultInput>`<div class="wb-controls" data-fault>${fail}${wear}${stuck}${events}</div>`;
  view.set = (fault): void => {
    const blank = (text: string): string => (text === "none" ? "" : text);
    [fail.value, wear.value, stuck.value, events.value] = [fault.fail, blank(fault.wear), blank(fault.stuck), ""];
    for (const input of [fail, wear, stuck, events]) announce(input);
  };
  return Object.defineProperty(view, "value", {
    get: () => ({ fail: fail.value, wear: typed(wear), stuck: typed(stuck), events: typed(events) }),
  });
}
