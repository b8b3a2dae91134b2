import { placeholderNote } from "../../sim/vehicles/placeholders.js";
import type { Thruster } from "../../sim/vehicles/thruster.js";
import type { Vehicle } from "../../library/vehicles.js";
import type { Controls } from "./controls.js";
import { button, errorBox, html, type View } from "./dom.js";
import { numberInput, type NumberOptions } from "./number-input.js";

/**
 * Says which of a vehicle's sizes are placeholders, and asks for the true ones. With `body`, it also asks for a mass
 * that the file lacks. It then hands `form` the vehicle with those figures. It is empty if there is nothing to ask.
 */
export function sizesForm(
  vehicle: Vehicle,
  fileName: string,
  form: Controls,
  { body = false }: { body?: boolean } = {},
): HTMLElement | "" {
  const { thrusters, placeholders } = vehicle;
  const needsBody = body && !vehicle.body?.inertia;
  if (!needsBody && placeholders.length === 0) return "";
  if (!thrusters) {
    const lack =
      needsBody &&
      "This vehicle has no body with a mass and an inertia, so it cannot fly here. Give it one in its file.";
    return html`<p class="wb-warn">${lack || placeholderNote(vehicle)}</p>`;
  }
  const largest = (of: (thruster: Thruster) => number): number => Number(Math.max(...thrusters.map(of)).toPrecision(4));
  const sizes = {
    arm: {
      label: "Arm",
      unit: "m",
      above: 0,
      value: largest(({ position: { x, y } }) => Math.sqrt(x * x + y * y)),
      doc: "From the centre to the furthest rotor.",
    },
    thrust: {
      label: "Greatest thrust of a rotor",
      unit: "N",
      above: 0,
      value: largest(({ force }) => force[1]),
      doc: "1 kg on a scale is 9.81 N.",
    },
    torqueRatio: {
      label: "Torque ratio",
      unit: "m",
      min: 0,
      value: largest(({ torqueRatio }) => Math.abs(torqueRatio)),
      doc: "A rotor's reaction torque over its thrust.",
    },
  } satisfies Record<string, NumberOptions>;
  const bodyFigures = {
    mass: { label: "Mass", unit: "kg", value: vehicle.body?.mass ?? 1.5, above: 0 },
    gravity: {
      label: "Gravity",
      unit: "m/s²",
      value: vehicle.body?.gravity ?? 9.80665,
      min: 0,
      doc: "0 for a spacecraft, or a craft that floats.",
    },
  } satisfies Record<string, NumberOptions>;
  const bodyInputs = Object.entries(needsBody ? bodyFigures : {}).map(
    ([key, options]) => [key, numberInput(options as NumberOptions)] as const,
  );
  const sizeInputs = placeholders.map((key) => [key, numberInput(sizes[key])] as const);
  const valuesOf = (inputs: readonly (readonly [string, View<number>])[]): Record<string, number> =>
    Object.fromEntries(inputs.map(([key, { value }]) => [key, value]));

  const faults = html`<div class="wb-wide"></div>`;
  async function give(): Promise<void> {
    try {
      const [{ resized }, { vehicleFile }] = await Promise.all([
        import("../../library/parts/px4.js"),
        import("../../library/vehicles.js"),
      ]);
      // A size that was left as it stood is still a placeholder.
      const sized = resized(vehicle, valuesOf(sizeInputs.filter(([key, { value }]) => value !== sizes[key].value)));
      form.addFile(
        "vehicle",
        `${fileName.replace(/(-sized)?\.\w+$/, "")}-sized.yaml`,
        vehicleFile(sized, valuesOf(bodyInputs)),
      );
    } catch (error) {
      faults.replaceChildren(errorBox(error));
    }
  }
  const note = placeholderNote(vehicle);
  return html`<div class="wb-controls" data-body>
    ${note && html`<p class="wb-wide wb-warn">${note} Type the true ones here.</p>`}
    ${needsBody ? html`<p class="wb-wide"><b>This file gives no mass and inertia.</b> Type the mass, and a gravity of 0 if it orbits or floats. The inertia is estimated as that of a uniform disc which reaches the thrusters.</p>` : ""}
    ${[...bodyInputs, ...sizeInputs].map(([, input]) => input)}<div>${button("Use these figures", () => void give())}</div>${faults}
  </div>`;
}
