import { type Vehicle, vehicleFile } from "wrenchbench";
import { button, type Controls, errorBox, html, numberInput } from "wrenchbench/page";

/** Asks for the mass that a PX4 file lacks, and hands `form` the vehicle with a body. Empty if it needs or can have none. */
export function bodyForm(vehicle: Vehicle, fileName: string, form: Controls): HTMLElement | "" {
  if (vehicle.body?.inertia) return "";
  if (!vehicle.thrusters) {
    return html`<p class="wb-warn">This vehicle has no body with a mass and an inertia, so it cannot fly here. Give it one in its file.</p>`;
  }
  const mass = numberInput({ label: "Mass", unit: "kg", value: vehicle.body?.mass ?? 1.5, above: 0 });
  const gravity = numberInput({
    label: "Gravity",
    unit: "m/s²",
    value: vehicle.body?.gravity ?? 9.80665,
    min: 0,
    doc: "0 for a spacecraft, or a craft that floats.",
  });
  const faults = html`<div class="wb-wide"></div>`;
  const give = (): void => {
    try {
      const text = vehicleFile(vehicle, { mass: mass.value, gravity: gravity.value });
      form.addFile("vehicle", `${fileName.replace(/\.\w+$/, "")}-with-body.yaml`, text);
    } catch (error) {
      faults.replaceChildren(errorBox(error));
    }
  };
  return html`<div class="wb-controls" data-body>
    <p class="wb-wide"><b>This file gives no mass and inertia.</b> Type the mass, and a gravity of 0 if it orbits or floats. The inertia is estimated as that of a uniform disc which reaches the thrusters.</p>
    ${mass}${gravity}<div>${button("Give it this body", give)}</div>${faults}
  </div>`;
}
