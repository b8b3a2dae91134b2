/** How PX4's allocator is set up: by a vehicle's own file, and by a user who overrides that. */
import * as z from "zod";
import type { Params } from "../../probe/param.js";
import { fields } from "../../probe/schema.js";

export interface Px4Settings {
  /** CA_AIRFRAME. 0, a multirotor, by default. */
  readonly airframe: number;
  /** MC_AIRMODE: 0 never raises thrust to keep control, 1 does for roll and pitch, and 2 for yaw too. 0 by default. */
  readonly airmode: number;
  /** CA_FAILURE_MODE: 0 is never told of a failed motor, and 1 mixes again without it. 0 by default. */
  readonly failureMode: number;
  /** False if saturated outputs are only clipped, as with CA_METHOD 0. True by default. */
  readonly desaturates: boolean;
  /** An axis on which no rotor gives more than this, in N or N·m, is not controlled. 0 by default. */
  readonly weakAxis: number;
}

export const PX4_DEFAULTS: Px4Settings = { airframe: 0, airmode: 0, failureMode: 0, desaturates: true, weakAxis: 0 };

/** The `px4` key of a vehicle file. */
export const px4Schema: z.ZodType<Px4Settings> = fields({
  airframe: z.int().min(0, "expected at least 0").default(PX4_DEFAULTS.airframe),
  airmode: z.literal([0, 1, 2], "expected 0, 1 or 2").default(0),
  failureMode: z.literal([0, 1], "expected 0 or 1").default(0),
  desaturates: z.boolean().default(PX4_DEFAULTS.desaturates),
  weakAxis: z.number().min(0, "expected at least 0").default(PX4_DEFAULTS.weakAxis),
});

export const allocatorParams = {
  allocator: {
    type: "choice",
    options: ["exact", "px4"],
    default: "exact",
    label: "Allocator",
    doc: "exact: the least-squares answer within the limits. px4: our model of PX4's mixer, for a multirotor.",
  },
  airmode: {
    type: "choice",
    options: ["file", "0", "1", "2"],
    default: "file",
    label: "PX4's airmode",
    doc: "MC_AIRMODE, for the px4 allocator. 0 never raises thrust to keep control; 1 does for roll and pitch; 2 for yaw too. file: the vehicle's own, or else 0.",
  },
  failureMode: {
    type: "choice",
    options: ["file", "0", "1"],
    default: "file",
    label: "PX4's failure mode",
    doc: "CA_FAILURE_MODE, for the px4 allocator. 0 is never told of a failed motor; 1 mixes again without the first that fails. file: the vehicle's own, or else 0.",
  },
} as const satisfies Params;

/** What a user chose. "file", or nothing, leaves a setting as the vehicle has it. */
export interface Px4Choices {
  readonly airmode?: (typeof allocatorParams.airmode.options)[number] | 0 | 1 | 2;
  readonly failureMode?: (typeof allocatorParams.failureMode.options)[number] | 0 | 1;
}

export function px4SettingsOf(vehicle: { readonly px4: Px4Settings | null }, choices: Px4Choices = {}): Px4Settings {
  const own = vehicle.px4 ?? PX4_DEFAULTS;
  const chosen = (key: keyof Px4Choices): number =>
    (choices[key] ?? "file") === "file" ? own[key] : Number(choices[key]);
  return { ...own, airmode: chosen("airmode"), failureMode: chosen("failureMode") };
}
