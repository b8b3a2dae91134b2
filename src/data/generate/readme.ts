/** A generated folder's README. */
import type { Blueprint } from "./blueprint.js";
import type { Language, Source } from "./language.js";
import { commentText } from "./spelling.js";

export interface Facts {
  readonly command: string;
  readonly settings: string;
  readonly precision: string;
  readonly vectors: number;
  /** How many more were drawn, and left out. */
  readonly unsteady: number;
  readonly tolerance: number;
}

/** A code span that no name can end. */
function code(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const pad = fence.length > 1 ? " " : "";
  return fence + pad + commentText(text) + pad + fence;
}

const list = (names: readonly string[]): string => names.map(code).join(", ");

export function readme(blueprint: Blueprint, language: Language, source: Source, facts: Facts): string {
  const { name, noun, inputs, extras, outputs, dt } = blueprint;
  const [controller, kind] = source.module.split(".");
  const meanings: Record<string, string> = {
    look: "Where to point the nose, in degrees clockwise from it. It steers when `turn` is 0 or left out.",
    yawRate: "How fast the ship is turning, in °/s clockwise. The default is 0.",
  };
  const unsteady =
    facts.unsteady > 0
      ? ` It leaves out ${facts.unsteady} more, where Wrenchbench's own choice of angles turns on the last digits of the input.`
      : "";
  const history = blueprint.restarts
    ? "As in `allocate`, each row starts from rest and its gimbals have all the time that they need, since this vehicle has no `dt` with a rate limit. For a history, give each row a `dt` and a `restart` of 0."
    : "The rows are a history: each starts where the last one ended.";
  const probe = noun === "ship" ? "hold" : "station";
  const sameFlight = noun === "ship" ? "" : " That probe has weights of its own, which `weights=station` generates.";
  const flying = `
## Fly it

\`make wasm\` builds \`${source.module}\`, with clang and lld. Copy that into a Wrenchbench workspace's \`${kind}s\` folder. Then \`controller=${controller}\` flies this code, in a probe such as \`${probe}\`.${sameFlight}
`;
  return `# The allocator for ${code(name)}, in ${language.label}

Made by Wrenchbench with this command. To change the code, run it again with other settings.

    ${commentText(facts.command)}

Settings: ${code(facts.settings)}. ${facts.precision}

## Use it

${language.library(blueprint)}

${language.example(blueprint, source)}

The status is optimal, capped (out of iterations, and still within every limit) or invalid. An input that is NaN or infinite is invalid, and ${noun === "ship" ? "turns every thruster off" : "leaves each healthy actuator at its last command"}.

## Test it

\`make test\` runs the ${facts.vectors} rows of \`vectors.csv\`, which hold Wrenchbench's own answers: intact, with each actuator lost, and with faults that come and go. It fails if any result is off by more than ${facts.tolerance.toExponential()} of its range.${unsteady}

## Replay your own inputs

\`make\` builds \`replay\`. Run it as \`./replay < in.csv > out.csv\`. ${history}

The input needs the columns ${list(inputs)}. These are optional, and any others are skipped:

| Column | Holds |
|---|---|
${extras.map((extra) => `| \`${extra}\` | ${meanings[extra]} |\n`).join("")}| \`lost\` | The actuators that give nothing in this row, as \`NAME+NAME\`. |
| \`wear\` | The share of its force that each has lost, as \`NAME:0.5\`. |
| \`stuck\` | What each is stuck at, as \`NAME:0.2\` or \`NAME:max\`. |
| \`restart\` | 1 starts a new history, from rest. |
| \`dt\` | The seconds since the last row. ${blueprint.restarts ? "" : `The default is ${dt}.`} |

The output has ${list(outputs.map((output) => output.name))}, and the status.
${language.label === "C" && blueprint.features.FLIES ? flying : ""}`;
}
