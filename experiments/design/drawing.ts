/** The design from above. It shows the work, and `gestures.ts` changes it. */
import { svg } from "wrenchbench/page";
import { plain } from "./keys.js";
import type { Layout, Placed, Point } from "./layout.js";
import type { Work } from "./work.js";

/** What a gesture that is under way adds to the drawing. */
export interface Overlay {
  /** Holds the scale still while a thruster is dragged. */
  view?: Layout["view"];
  /** The cell that the keyboard would paint. */
  cursor: Point;
  stroke?: { cells: Point[]; isHull: boolean };
}

const cellsPath = (cells: readonly Point[]): string => cells.map(([x, y]) => `M${x} ${-y - 1}h1v1h-1z`).join("");

/** The sector that a gimbal swings a push through, pointing up. */
function sectorPath(range: readonly number[] | null, radius: number): string {
  const [from, to] = (range && range[1] - range[0] < 359 ? range : [-179.5, 179.5]).map(
    (angle) => (angle * Math.PI) / 180,
  );
  const rim = (angle: number): string => `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  return `M0 0L${rim(from)}A${radius} ${radius} 0 ${to - from > Math.PI ? 1 : 0} 1 ${rim(to)}z`;
}

function thrusterMark(work: Work, placed: Placed, index: number, isRound: boolean, em: number): SVGElement {
  const { name, centre, size, bearing, level, mark } = placed;
  const { file, locked } = work.state;
  const gimbal = file.model.gimbals.find(({ members }) => members.includes(index));
  const isLocked = locked.some((one) => plain(one) === plain(name));
  const inner = Math.min(...size) / 2;
  const [arrow, head, handle] = [0.75 * inner * level, 0.45 * inner, Math.max(...size) / 2 + 1.3 * em];
  const where = `${centre.map((value) => Number(value.toPrecision(4))).join(" right, ")} forward`;
  const label = [
    name,
    where,
    level > 1e-6 && `pushes ${Math.round(bearing)}°`,
    gimbal && `on ${gimbal.name}`,
    isLocked && "locked",
  ];
  const canTurn = index === work.selected && level > 1e-6;
  return svg`<g class="wb-placed" data-thruster=${index} data-locked=${isLocked} data-selected=${index === work.selected}
    tabindex="0" role="button" aria-roledescription="thruster" aria-label=${label.filter(Boolean).join(", ")} transform=${`translate(${centre[0]} ${-centre[1]})`}>
    <title>${name}</title>
    ${gimbal ? svg`<path class="wb-swing" d=${sectorPath(gimbal.range, handle)} transform=${`rotate(${bearing})`} />` : null}
    <rect x=${-0.47 * size[0]} y=${-0.47 * size[1]} width=${0.94 * size[0]} height=${0.94 * size[1]} rx=${(isRound ? 1 : 0.25) * inner} />
    <g transform=${`rotate(${bearing})`}>
      ${level > 1e-6 && !mark ? svg`<path class="wb-arrow" d=${`M0 ${arrow}V${-arrow}m${-head} ${head}l${head} ${-head}l${head} ${head}`} />` : null}
      ${canTurn ? svg`<path class="wb-stalk" d=${`M0 ${-inner}V${-handle}`} /><circle data-handle cy=${-handle} r=${0.55 * em}><title>Drag to turn</title></circle>` : null}
    </g>
    <g transform=${`scale(${em / 12})`}>
      ${mark ? svg`<text class="wb-mark" y="4">${mark}</text>` : null}
      ${isRound ? svg`<text class="wb-name" y=${(12 * inner) / em + 12}>${name}</text>` : null}
    </g>
  </g>`;
}

/** Draws into `stage`, and leaves the keyboard on whatever it was on. */
export function draw(
  stage: SVGSVGElement,
  work: Work,
  layout: Layout,
  { view = layout.view, cursor, stroke }: Overlay,
): void {
  const [x, y, width, height] = view;
  const { cells, centreOfMass: centre, thrusters } = layout;
  const em = Math.max(width, height) / 34;
  const pitch = cells ? 1 : 10 * layout.step;
  const lines = (from: number, span: number, line: (at: number) => string): string =>
    Array.from({ length: Math.round(span / pitch) + 1 }, (_, i) => line(from + i * pitch)).join("");
  const grid = lines(x, width, (at) => `M${at} ${-y}v${-height}`) + lines(y, height, (at) => `M${x} ${-at}h${width}`);
  const isHull = cells?.some((cell) => String(cell) === String(cursor));
  const focused = stage.contains(document.activeElement) ? (document.activeElement as SVGElement).dataset : undefined;
  stage.setAttribute("viewBox", `${x} ${-y - height} ${width} ${height}`);
  stage.replaceChildren(svg`<g>
    <path class="wb-hull-cells" d=${cellsPath(cells ?? [])} />
    <path class="wb-stroke" data-erases=${stroke?.isHull === false} d=${cellsPath(stroke?.cells ?? [])} />
    <path class="wb-grid" d=${grid} />
    ${cells ? svg`<path class="wb-cursor" data-cursor tabindex="0" role="checkbox" aria-checked=${String(isHull)} aria-label=${`Hull cell ${cursor.join(", ")}`} d=${cellsPath([cursor])} />` : null}
    <circle cx=${centre[0]} cy=${-centre[1]} r=${0.3 * em} fill="currentColor"><title>Centre of mass</title></circle>
    ${thrusters.map((placed, i) => thrusterMark(work, placed, i, !cells, em))}
  </g>`);
  if (!focused) return;
  const again = stage.querySelector<SVGElement>("cursor" in focused ? "[data-cursor]" : "[data-selected]");
  (again ?? stage.querySelector<SVGElement>("[tabindex]"))?.focus({ preventScroll: true });
}
