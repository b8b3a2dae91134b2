import { defineAutopilot } from "wrenchbench";

export default defineAutopilot({
  name: "__NAME__",
  doc: "Flies as the PID does, but only damps the yaw rate and lets the heading go.",
  // Each of these can be swept.
  params: { yawDamping: { type: "number", default: 2, min: 0, max: 50, label: "Yaw damping", unit: "1/s" } },
  // `create` is called once for each flight, and the function that it returns at each tick.
  create({ yawDamping }, { inertia }) {
    return ({ spin, pidDemand }, { demand }) => {
      // The demand is fx, fy, fz, mx, my and mz in body axes, in N and N·m. The allocator shares it out.
      demand.set(pidDemand);
      demand[5] = -yawDamping * inertia[2].z * spin.z;
    };
  },
});
