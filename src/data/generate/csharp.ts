/** A blueprint as C#. */
import { type Datum, ints } from "./blueprint.js";
import type { Language, Source } from "./language.js";
import { braced, commentText, csharpString, identifiers, numberLiteral, pascalCase } from "./spelling.js";

const STEP = "    ";
const MEMBER = STEP + STEP;

/** A capital first keeps it clear of every keyword. */
const member = (name: string): string => pascalCase(name).replace(/^\d/, "N$&");
const namespaceOf = ({ prefix }: Source): string => `${pascalCase(prefix)}Allocation`;

function declaration({ name, doc, type, value, labels }: Datum, { single }: Source): string {
  const real = single ? "float" : "double";
  const scalar = { int: "int", real, thruster: real, double: "double", text: "string" }[type];
  const literal = (item: number | string): string =>
    typeof item === "string"
      ? csharpString(item)
      : numberLiteral(item, scalar === "float", `${scalar}.PositiveInfinity`);
  const above = doc ? `\n${MEMBER}// ${commentText(doc.replace(/^./, (first) => first.toUpperCase()))}\n` : "";
  if (typeof value === "number") return `${above}${MEMBER}public const ${scalar} ${name} = ${literal(value)};`;
  const head = `public static readonly ${scalar}`;
  if (!Array.isArray(value[0])) {
    return above + braced(`${head}[] ${name} = `, (value as number[]).map(literal), MEMBER, STEP);
  }
  const rows = (value as number[][]).map(
    (row, k) => `${STEP}{${row.map(literal).join(", ")}},${labels ? ` // ${commentText(labels[k])}` : ""}`,
  );
  return above + [`${head}[,] ${name} =`, "{", ...rows, "};"].map((line) => MEMBER + line).join("\n");
}

function block(head: string, lines: readonly string[]): string {
  return `${STEP}${head}\n${STEP}{\n${lines.join("\n").replace(/^\n/, "")}\n${STEP}}`;
}

function places(kind: string, names: readonly string[]): string[] {
  const lines = identifiers(names, member).map((word, k) => `${MEMBER}${word}, // ${commentText(names[k])}`);
  return names.length === 0 ? [] : [block(`public enum ${kind}`, lines)];
}

export const csharp: Language = {
  label: "C#",
  banner: (lines) => `${lines.map((line) => `// ${commentText(line)}\n`).join("")}\n`,
  files({ noun, features, rows, sizes, model, inputs, actuators, gimbals }, source) {
    const copy = (name: string): string => source.template(name).replaceAll("WbAllocation", namespaceOf(source));
    const file = (...blocks: string[]): string => `namespace ${namespaceOf(source)}\n{\n${blocks.join("\n\n")}\n}\n`;
    const data = (name: string, all: readonly Datum[]): string =>
      block(
        `internal static class ${name}`,
        all.map((datum) => declaration(datum, source)),
      );
    const copied = ["Solver.cs", "Maths.cs", ...(features.GIMBALS ? ["Gimbals.cs"] : []), "Replay.cs", "Csv.cs"];
    return {
      "Allocator.cs": copy(noun === "ship" ? "Ship.cs" : "Vehicle.cs"),
      "Model.cs": file(
        ...(noun === "ship" ? [] : places("Axis", inputs)),
        ...places("Actuator", actuators),
        ...places("Gimbal", gimbals),
        data("Model", [ints("Rows", "the solver's rows", rows), ...sizes, ...model]),
      ),
      "Columns.cs": `#if !UNITY_5_3_OR_NEWER\n${file(data("Columns", source.replayData))}#endif\n`,
      ...Object.fromEntries(copied.map((name) => [name, copy(name)])),
      Makefile: copy("rules.mk"),
    };
  },
  library: () =>
    "Copy the `.cs` files into Unity's `Assets`, which leaves `replay` out by itself. In any other .NET Standard 2.1 " +
    "project, leave out `Replay.cs`, `Csv.cs` and `Columns.cs`. `Allocator.cs` explains each method.",
  example({ noun, inputs, actuators }, source) {
    const first = `Actuator.${identifiers(actuators, member)[0]}`;
    const [kept, ...tick] =
      noun === "ship"
        ? [
            `var thrusters = new Thruster[${actuators.length}];`,
            "for (int j = 0; j < thrusters.Length; j++) thrusters[j] = Thruster.Default((Actuator)j).WithHealth(1);",
            "allocator.SetThrusters(thrusters, thrusters.Length); // or any ship's: new Thruster(right, forward, yaw)",
            "Status status = allocator.Allocate(new Controls { MoveY = 1, Turn = 0.5f }, 0.02f);",
            `float throttle = allocator.Throttle(${first});`,
          ]
        : [
            "var demand = new float[Allocator.Axes];",
            `allocator.SetHealth(${first}, 0.5f); // when it changes`,
            `demand[(int)Axis.${identifiers(inputs, member)[0]}] = 1;`,
            "Status status = allocator.Allocate(demand, 0.02f);",
            `float command = allocator.Command(${first});`,
          ];
    const once = ["// Once:", "var allocator = new Allocator();", kept];
    return ["```csharp", `using ${namespaceOf(source)};`, "", ...once, "", "// At each tick:", ...tick, "```"].join(
      "\n",
    );
  },
};
