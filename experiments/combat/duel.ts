/** A duel's replay, with each weapon's arc, barrel, lock cone and fire. */
import type { Row } from "wrenchbench/findings";
import type { Preset } from "wrenchbench/models";
import {
  colors,
  fileOf,
  type Flown,
  type LiveOptions,
  type Panel,
  replay,
  sampleAt,
  type Scene,
  trace,
} from "wrenchbench/page";
import { outcomeText } from "./findings.js";

export const DUEL_COLORS = { own: colors.series[0], rival: colors.series[2] } as const;

interface Fighter extends Flown {
  readonly preset: Preset;
  readonly color: string;
}

function drawWeapons({ context, toPixels, scale }: Scene, self: Fighter, enemy: Fighter, time: number): void {
  const [at, theirs] = [sampleAt(self, time), sampleAt(enemy, time)];
  const centre = toPixels(at("x", true), at("y", true));
  const onCanvas = (bearing: number): number => ((at("heading", true) + bearing - 90) * Math.PI) / 180;
  const wedge = (bearing: number, width: number, radius: number, alpha: number): void => {
    context.globalAlpha = alpha;
    context.beginPath();
    if (width < 360) context.moveTo(...centre);
    context.arc(...centre, radius, onCanvas(bearing - width / 2), onCanvas(bearing + width / 2));
    context.closePath();
  };
  context.fillStyle = context.strokeStyle = self.color;
  for (const { name, weapon, facing } of self.preset.weapons) {
    const radius = weapon.range * scale;
    context.lineWidth = 1;
    if (weapon.type !== "guided" || weapon.arc < 360) {
      wedge(facing, weapon.arc, radius, weapon.type === "gun" ? 0.2 : 0.06);
      context.fill();
    }
    if (weapon.type === "turret") {
      wedge(at(`barrel:${name}`), weapon.cone, radius, 0.16);
      context.fill();
    } else if (weapon.type === "guided") {
      wedge(at("aimBearing"), weapon.cone, radius, 0.7);
      context.setLineDash([2, 4]);
      context.stroke();
      context.setLineDash([]);
    }
    if (!at(`firing:${name}`)) continue;
    // Each shot stops half way, so that two ships' fire can be told apart.
    const [x, y] = toPixels(theirs("x", true), theirs("y", true));
    Object.assign(context, { globalAlpha: 1, lineWidth: 1.5 });
    context.beginPath();
    context.moveTo(...centre);
    context.lineTo((centre[0] + x) / 2, (centre[1] + y) / 2);
    context.stroke();
  }
}

function drawHulls({ context, ink }: Scene, fighters: readonly Fighter[], time: number): void {
  fighters.forEach((fighter, i) => {
    const [hull, top] = [sampleAt(fighter, time)("hull"), 8 + 14 * i];
    Object.assign(context, { fillStyle: fighter.color, globalAlpha: 0.25 });
    context.fillRect(8, top, 30, 8);
    context.globalAlpha = 1;
    context.fillRect(8, top, 0.3 * hull, 8);
    context.fillStyle = ink;
    context.fillText(`${hull.toFixed(0)} % ${fighter.preset.name}`, 43, top + 8);
  });
}

/** The trace as seen from the point half way between the ships, since a fight may travel kilometres. */
function centred(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    const [x, y] = ["x", "y"].map((axis) => (Number(row[axis]) - Number(row[`rival:${axis}`])) / 2);
    return { ...row, x, y, "rival:x": -x, "rival:y": -y };
  });
}

/** Flies duels again, and shows them side by side. Each is a title, or null for its outcome, and the probe's values. */
export async function duelReplay(duels: readonly [string | null, Row][], options?: LiveOptions): Promise<HTMLElement> {
  const panels = duels.map(async ([title, values]): Promise<Panel> => {
    const flown = await trace("duel", values, options);
    const rows = centred(flown.trace);
    const fighter = async (name: unknown, prefix: string, color: string): Promise<Fighter> => {
      const { value: preset } = await fileOf<Preset>("duel", "preset", String(name));
      return { preset, design: preset.design, trace: rows, prefix, color };
    };
    const own = await fighter(flown.point.preset, "", DUEL_COLORS.own);
    const rival = await fighter(flown.point.rival, "rival:", DUEL_COLORS.rival);
    return {
      title: title ?? outcomeText({ ...flown.point, ...flown.result }),
      ships: [own, rival],
      overlay(scene, time): void {
        drawWeapons(scene, rival, own, time);
        drawWeapons(scene, own, rival, time);
        drawHulls(scene, [own, rival], time);
      },
    };
  });
  return replay(await Promise.all(panels), { height: 320, hullPixels: 28, gauges: false, speed: 2 });
}
