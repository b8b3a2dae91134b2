/** A small sample of each kind of file that the page takes. */
import { button, type Controls, downloadButton, html } from "wrenchbench/page";

interface Sample {
  readonly title: string;
  readonly fileName: string;
  readonly text: string;
}

const QUAD = [
  [0.15, 0.15, 0.05],
  [-0.15, -0.15, 0.05],
  [0.15, -0.15, -0.05],
  [-0.15, 0.15, -0.05],
];
const quadParameters: readonly (readonly [string, number])[] = [
  ["CA_ROTOR_COUNT", QUAD.length],
  ...QUAD.flatMap((values, n) => ["PX", "PY", "KM"].map((key, k) => [`CA_ROTOR${n}_${key}`, values[k]] as const)),
];

export const SAMPLES: readonly Sample[] = [
  {
    title: "A matrix, in YAML or JSON",
    fileName: "skiff.yaml",
    text: `name: Skiff
axes: [surge, sway, yaw]
actuators: [port, starboard, bow]
B: [1 1 0; 0 0 1; 2 -2 10] # as MATLAB or NumPy prints it, or as a list of rows
umin: -1
umax: 1
`,
  },
  {
    title: "A matrix, as CSV",
    fileName: "skiff.csv",
    text: ",port,starboard,bow\nsurge,1,1,0\nsway,0,0,1\nyaw,2,-2,10\numin,-1,-1,-1\numax,1,1,1\n",
  },
  {
    title: "Thrusters and a body, with an azimuth thruster and a thrust curve",
    fileName: "workboat.yaml",
    text: `name: Workboat
body: { mass: 800, inertia: [400, 1500, 1600], gravity: 0 }
priority: [[mz], [fx, fy]] # the heading first
thrusters: # forward, right and down, in metres and newtons
  - { name: stern, position: [-2, 0, 0], azimuth: true, force: [0, 900], lag: 0.3 }
  - name: bow
    position: [2, 0, 0]
    direction: [0, 1, 0]
    curve: [[1100, -250], [1470, 0], [1530, 0], [1900, 300]] # command, force
`,
  },
  {
    title: "A PX4 airframe script",
    fileName: "4999_sample_quad",
    text: `#!/bin/sh\n# @name Sample quadrotor\n${quadParameters.map(([name, value]) => `param set-default ${name} ${value}\n`).join("")}`,
  },
  {
    title: "PX4 parameters, as QGroundControl saves them",
    fileName: "quad.params",
    text: `# Vehicle-Id Component-Id Name Value Type\n${quadParameters.map(([name, value], i) => `1\t1\t${name}\t${value}\t${i === 0 ? 6 : 9}\n`).join("")}`,
  },
];

/** Each sample, folded away, with buttons to try it on this page and to save it. */
export function sampleList(form: Controls): HTMLElement {
  const tryIt = ({ fileName, text }: Sample): void => {
    form.addFile("vehicle", `sample-${fileName}`, text);
    document.querySelector("[data-answer]")?.scrollIntoView({ block: "center" });
  };
  return html`<div>${SAMPLES.map(
    (sample) =>
      html`<details class="wb-entry">
        <summary>${sample.title}</summary>
        <pre tabindex="0">${sample.text}</pre>
        <div class="wb-row">${button("Try it", () => tryIt(sample))}${downloadButton(`Save ${sample.fileName}`, sample.fileName, () => sample.text)}</div>
      </details>`,
  )}</div>`;
}
