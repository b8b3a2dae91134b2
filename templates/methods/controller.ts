import { defineController } from "wrenchbench";

export default defineController({
  name: "__NAME__",
  doc: "Fires each thruster by how well it agrees with the pilot's inputs.",
  // Each of these can be swept, and gets a control on a page.
  params: { turnGain: { type: "number", default: 1, min: 0, max: 10, label: "Turn gain" } },
  // `create` is called once for each ship, and the function that it returns at each tick.
  create({ turnGain }) {
    return ({ actuators, moveX, moveY, turn }, throttles) => {
      // The inputs run from −1 to 1. Each actuator says what it gives at full throttle now, after any damage.
      actuators.forEach(({ right, forward, yaw, reversible }, j) => {
        const agreement = Math.sign(right) * moveX + Math.sign(forward) * moveY + Math.sign(yaw) * turn * turnGain;
        throttles[j] = Math.min(1, Math.max(reversible ? -1 : 0, agreement));
      });
    };
  },
});
