/** The flight that the browser keeps, and those that a link has since put aside. */
import { type Setting, changed, settingText } from "../../sim/ships/scenario/setting.js";
import { DT, ticksOn } from "../../sim/ships/scenario/tape.js";
import { button, download, html } from "../kit/dom.js";
import { kept } from "../live/kept.js";
import { readReplay } from "./dropped.js";
import type { Replay } from "./live-flight.js";

/** The scenario in flight, or null for a recording's own, and the ship for free flight. */
export interface Choice {
  readonly id: string | null;
  readonly ship: string;
}

export interface KeptFlight extends Choice {
  /** Its recording. */
  readonly text: string;
}

/** The setting under which a recording ends. */
export function lastSetting({ recording: { scenario, changes } }: Replay): Setting {
  return changes.reduce<Setting>(changed, changed(scenario.player, {}));
}

function describe({ text }: KeptFlight): string {
  try {
    const replay = readReplay("a kept flight", text);
    const { scenario, tape } = replay.recording;
    return `${scenario.name}, ${settingText(lastSetting(replay))}, ${(ticksOn(tape) * DT).toFixed(1)} s`;
  } catch {
    // It may need a controller that this site no longer has. It can still be downloaded.
    return "one that this site cannot fly";
  }
}

export interface KeptFlights {
  readonly last: KeptFlight | undefined;
  /** Lists the flights that were put aside. */
  readonly offer: HTMLElement;
  keep(flight: KeptFlight | undefined): void;
  /** Moves the last flight to the list, so that the next one does not replace it. */
  putAside(): void;
}

/** `takeUp` flies on from a flight of the list, and says whether it could. */
export async function keptFlights(takeUp: (flight: KeptFlight) => boolean): Promise<KeptFlights> {
  const [last, aside] = await Promise.all([
    kept<KeptFlight | undefined>("flight", undefined),
    kept<readonly KeptFlight[]>("flights put aside", []),
  ]);
  const offer = html`<div data-kept></div>`;
  const edit = (change: (flights: readonly KeptFlight[]) => readonly KeptFlight[]): void =>
    void aside.update(change).then(show);
  const without = (gone: KeptFlight) => (flights: readonly KeptFlight[]) =>
    flights.filter(({ text }) => text !== gone.text);

  function putAside(flight: KeptFlight | undefined): void {
    // One that was set up and never flown is no work to keep.
    if (flight && !/"inputs": ""/.test(flight.text)) edit((flights) => [flight, ...without(flight)(flights)]);
  }

  function row(flight: KeptFlight): HTMLElement {
    const resume = (): void => {
      const before = last.value;
      if (!takeUp(flight)) return;
      putAside(before);
      edit(without(flight));
    };
    return html`<div class="wb-row"><span class="wb-aside wb-grow">This browser kept an earlier flight: ${describe(flight)}.</span>
      ${button("Take it up", resume)}${button("Download it", () => download("flight.json", flight.text))}${button("Discard it", () => edit(without(flight)))}</div>`;
  }

  const show = (): void => offer.replaceChildren(...aside.value.map(row));
  show();
  return {
    offer,
    get last() {
      return last.value;
    },
    keep: (flight) => void last.set(flight),
    putAside() {
      putAside(last.value);
      void last.set(undefined);
    },
  };
}
