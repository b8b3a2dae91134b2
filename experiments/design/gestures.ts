/** What the pointer and the keyboard do on the drawing. */
import { draw, type Overlay } from "./drawing.js";
import { removed } from "./gimbals.js";
import { rounded } from "./keys.js";
import { bearingOf, type Layout, type Point } from "./layout.js";
import type { Work } from "./work.js";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const TURNS: Readonly<Record<string, number>> = { "[": -15, "]": 15, "{": -1, "}": 1, r: 15, R: -15 };
/** Degrees. Shift turns more finely. */
const DRAGGED_TURN = 5;
/** How many cells an arrow key may jump a thruster, to get it past another. */
const MAX_JUMP = 8;

export function addThruster(work: Work, near?: Point): void {
  const layout = work.layout as Layout;
  const place = near ?? layout.thrusters[work.selected]?.centre ?? layout.centreOfMass;
  if (work.edit([() => layout.added(place, layout.thrusters.length > 0 ? work.selected : -1)]))
    work.select(layout.thrusters.length);
}

export function removeThruster(work: Work): void {
  work.edit([() => removed(work.state.file.data, work.layout as Layout, work.selected)]);
}

/** Makes `stage` show the work and take gestures. */
export function editOn(stage: SVGSVGElement, work: Work): void {
  const overlay: Overlay = { cursor: [0, 0] };
  const redraw = (): void => work.layout && draw(stage, work, work.layout, overlay);
  const pointAt = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(stage.getScreenCTM()?.inverse());
    return [x, -y];
  };
  const inView = ({ view }: Layout, cell: Point): Point =>
    cell.map((value, axis) =>
      Math.max(view[axis], Math.min(view[axis] + view[axis + 2] - 1, Math.floor(value))),
    ) as never;
  const paint = (layout: Layout, cells: Point[], isHull: boolean): void => {
    if (!work.edit([() => layout.painted?.(cells, isHull) ?? {}]) || !isHull) return;
    // A hull that grows to port or astern counts its cells anew.
    overlay.cursor = overlay.cursor.map(
      (value, axis) => value - Math.min(0, ...cells.map((cell) => cell[axis])),
    ) as never;
    redraw();
  };
  const isEmpty = ({ cells }: Layout, cell: Point): boolean => !cells?.some((one) => String(one) === String(cell));
  let drag: { move(point: Point, event: PointerEvent): void; end?(): void } | undefined;

  /** A thruster that is dragged off the hull, or onto another, waits at the last place that it fitted. */
  function moving(layout: Layout, from: Point): typeof drag {
    const [index, gesture] = [work.selected, {}];
    let last = "0,0";
    const move = (point: Point): void => {
      const by = point.map((value, axis) =>
        rounded(Math.round((value - from[axis]) / layout.step) * layout.step, 12),
      ) as never;
      if (String(by) !== last) work.edit([() => layout.moved(index, by)], gesture);
      last = String(by);
    };
    return { move };
  }

  function turning(layout: Layout): typeof drag {
    const [index, gesture] = [work.selected, {}];
    const { centre } = layout.thrusters[index];
    const move = ([x, y]: Point, { shiftKey }: PointerEvent): void => {
      const step = shiftKey ? 1 : DRAGGED_TURN;
      work.edit(
        [() => layout.turned(index, step * Math.round(bearingOf([x - centre[0], y - centre[1]]) / step))],
        gesture,
      );
    };
    return { move };
  }

  /** A stroke paints if it starts on an empty cell, and erases if it starts on the hull. */
  function painting(layout: Layout, from: Point): typeof drag {
    const stroke = (overlay.stroke = { cells: [] as Point[], isHull: isEmpty(layout, inView(layout, from)) });
    let last = from;
    const move = (point: Point): void => {
      const steps = Math.ceil(2 * Math.hypot(point[0] - last[0], point[1] - last[1])) || 1;
      for (let i = 1; i <= steps; i++) {
        overlay.cursor = inView(
          layout,
          point.map((value, axis) => last[axis] + ((value - last[axis]) * i) / steps) as never,
        );
        if (!stroke.cells.some((cell) => String(cell) === String(overlay.cursor))) stroke.cells.push(overlay.cursor);
      }
      last = point;
      redraw();
    };
    move(from);
    return { move, end: () => paint(layout, stroke.cells, stroke.isHull) };
  }

  stage.addEventListener("pointerdown", (event) => {
    const [layout, target, from] = [work.layout, event.target as SVGElement, pointAt(event)];
    const thruster = target.closest<SVGElement>("[data-thruster]");
    if (!layout || event.button !== 0 || !(thruster || layout.cells)) return;
    event.preventDefault();
    stage.setPointerCapture(event.pointerId);
    overlay.view = layout.view;
    if (thruster) work.select(Number(thruster.dataset.thruster));
    drag = !thruster
      ? painting(layout, from)
      : target.matches("[data-handle]")
        ? turning(layout)
        : moving(layout, from);
    stage.querySelector<SVGElement>(thruster ? "[data-selected]" : "[data-cursor]")?.focus({ preventScroll: true });
  });
  stage.addEventListener("pointermove", (event) => drag?.move(pointAt(event), event));
  for (const type of ["pointerup", "pointercancel"]) {
    stage.addEventListener(type, () => {
      const ended = drag;
      [drag, overlay.view, overlay.stroke] = [undefined, undefined, undefined];
      if (type === "pointerup") ended?.end?.();
      if (ended) redraw();
    });
  }
  stage.addEventListener("focusin", ({ target }) => {
    const { thruster } = (target as SVGElement).dataset;
    if (thruster !== undefined) work.select(Number(thruster));
  });

  function onCursor(layout: Layout, key: string): boolean {
    const [arrow, [x, y]] = [ARROWS[key], overlay.cursor];
    if (arrow) overlay.cursor = inView(layout, [x + arrow[0], y + arrow[1]]);
    else if (key === " " || key === "Enter") paint(layout, [overlay.cursor], isEmpty(layout, overlay.cursor));
    else if (key.toLowerCase() === "a") addThruster(work, [x + 0.5, y + 0.5]);
    else return false;
    redraw();
    return true;
  }

  function onThruster(layout: Layout, { key, shiftKey }: KeyboardEvent): boolean {
    const [arrow, index] = [ARROWS[key], work.selected];
    const jumps = layout.cells ? Array.from({ length: MAX_JUMP }, (_, i) => i + 1) : [shiftKey ? 10 : 1];
    if (arrow)
      work.edit(
        jumps.map((jump) => () => layout.moved(index, [jump * layout.step * arrow[0], jump * layout.step * arrow[1]])),
      );
    else if (Object.hasOwn(TURNS, key))
      work.edit([() => layout.turned(index, layout.thrusters[index].bearing + TURNS[key])]);
    else if (key === "Delete" || key === "Backspace") removeThruster(work);
    else if (key.toLowerCase() === "a") addThruster(work);
    else if (key.toLowerCase() === "l") work.toggleLock(layout.thrusters[index].name);
    else return false;
    return true;
  }

  stage.addEventListener("keydown", (event) => {
    const { layout } = work;
    // On some keyboards a bracket is typed with AltGr, which reports both Ctrl and Alt.
    if (!layout || event.metaKey || event.ctrlKey !== event.altKey) return;
    const isCursor = (event.target as SVGElement).matches("[data-cursor]");
    if (isCursor ? onCursor(layout, event.key) : onThruster(layout, event)) event.preventDefault();
  });
  work.watch(redraw);
}
