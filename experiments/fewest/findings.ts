/** Every number and verdict of the study, from the probes' rows for the designs that the searches found. */
import { listed, type Row, valueText } from "wrenchbench/findings";

/** The best margin that was found for some number of thrusters. */
export interface Best {
  readonly count: number;
  /** Whether it is the margin after the worst single loss, or with none. */
  readonly survive: boolean;
  readonly margin: number;
}

/** The fewest thrusters that theory allows on three axes: 3 + 1 to move every way, and two more for each loss. */
export const NEEDED = { intact: 4, survive: 6 } as const;

export const marginText = (margin: number | null): string => valueText(margin, { digits: 3 });
const pushText = (push: number): string => valueText(push, { unit: "m/s²", digits: 1 });

function leastOf(rows: readonly Row[], columns: readonly string[]): number {
  const failed = rows.find(({ error }) => error !== null);
  if (failed) throw new Error(String(failed.error));
  return Math.min(...rows.flatMap((row) => columns.map((column) => Number(row[column]))));
}

/** `rows` are of `margin`, with `lost` at none and at each thruster. */
export function bestOf(count: number, survive: boolean, rows: readonly Row[]): Best {
  return {
    count,
    survive,
    margin: leastOf(
      rows.filter(({ lost }) => survive === (lost !== "none")),
      ["margin"],
    ),
  };
}

/** The fewest thrusters with which a margin was found, if one was. */
export function fewest(bests: readonly Best[], survive: boolean): Best | undefined {
  return bests.filter((best) => best.survive === survive && best.margin > 0).sort((a, b) => a.count - b.count)[0];
}

export function answerText(bests: readonly Best[]): string {
  const [moves, survives] = [fewest(bests, false), fewest(bests, true)];
  if (!moves || !survives) return "The search found no layout that survives every loss.";
  const next = bests.find(({ count, survive }) => survive && count === survives.count + 1);
  const agrees = moves.count === NEEDED.intact && survives.count === NEEDED.survive;
  return [
    `The search first moves every way with ${moves.count} thrusters, and first survives any one loss with ${survives.count}.`,
    agrees ? "Both are the fewest that theory allows." : `Theory allows ${NEEDED.intact} and ${NEEDED.survive}.`,
    `After the worst loss, ${survives.count} keep a margin of ${marginText(survives.margin)}${next ? `, and ${next.count} keep ${marginText(next.margin)}` : ""}.`,
  ].join(" ");
}

/** What a ship can do, in m/s² and °/s. `weakest` is the least of its pushes forward, aft and to each side. */
export interface Fit {
  readonly label: string;
  readonly mass: number;
  readonly forward: number;
  readonly weakest: number;
  readonly weakestAfterLoss: number;
  readonly turn: number;
  readonly turnAfterLoss: number;
}

/** `rows` are of `authority`, with `lost` at none and at each thruster. */
export function fitOf(label: string, mass: number, rows: readonly Row[]): Fit {
  const [intact, damaged] = [true, false].map((whole) => rows.filter(({ lost }) => whole === (lost === "none")));
  const [pushes, turns] = [
    ["forward", "aft", "starboard", "port"],
    ["clockwise", "anticlockwise"],
  ];
  return {
    label,
    mass,
    forward: leastOf(intact, ["forward"]),
    weakest: leastOf(intact, pushes),
    weakestAfterLoss: leastOf(damaged, pushes),
    turn: leastOf(intact, turns),
    turnAfterLoss: leastOf(damaged, turns),
  };
}

/** The stock ship, and then the three of `REFITS`. */
export function refitText([stock, four, six, hardy]: readonly Fit[]): string {
  const fragile = [four, six]
    .filter(({ weakestAfterLoss }) => weakestAfterLoss === 0)
    .map((fit) => (fit === four ? "the refitted four" : "the six fitted for no loss"));
  return [
    `As built, the Longinus has ${pushText(stock.forward)} forward and ${pushText(stock.weakest)} in its weakest direction.`,
    `The same four thrusters, moved and turned, give at least ${pushText(four.weakest)} forward, aft and to each side${four.forward < stock.forward ? `, at a cost of ${pushText(stock.forward - four.forward)} forward` : ""}.`,
    `Two more give ${pushText(six.weakest)}.`,
    fragile.length > 0 && `One loss can take a direction away from ${listed(fragile)}.`,
    `Six that are fitted for damage keep ${pushText(hardy.weakestAfterLoss)} after any one loss, and have ${pushText(hardy.weakest)} when intact.`,
  ]
    .filter(Boolean)
    .join(" ");
}
