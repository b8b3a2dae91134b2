/** A blueprint as C. */
import type { Blueprint, Datum } from "./blueprint.js";
import type { Language, Source } from "./language.js";
import { braced, commentText, cString, identifiers, numberLiteral, snakeCase } from "./spelling.js";

const capitals = (name: string): string => snakeCase(name).toUpperCase();
const comment = (text: string): string => `/* ${commentText(text)} */`;

function declaration({ name, doc, type, value, labels }: Datum, { prefix, single }: Source): string {
  const literal = (item: number | string): string =>
    typeof item === "string"
      ? cString(item)
      : numberLiteral(item, single && type !== "double", type === "double" ? "HUGE_VAL" : "UNBOUNDED");
  const scalar = {
    int: "int",
    real: `${prefix}_real`,
    double: "double",
    text: "char *const",
    thruster: `${prefix}_thruster`,
  }[type];
  const head = `static const ${scalar} ${capitals(name)}`;
  const above = doc ? `\n${comment(doc)}\n` : "";
  if (typeof value === "number") {
    return above + (type === "int" ? `enum { ${capitals(name)} = ${value} };` : `${head} = ${literal(value)};`);
  }
  if (!Array.isArray(value[0])) return above + braced(`${head}[] = `, (value as number[]).map(literal), "", "  ");
  const rows = value as number[][];
  const lines = rows.map((row, k) => `  {${row.map(literal).join(", ")}},${labels ? ` ${comment(labels[k])}` : ""}`);
  return `${above}${head}[]${type === "thruster" ? "" : `[${rows[0].length}]`} = {\n${lines.join("\n")}\n};`;
}

function places(kind: string, names: readonly string[], { prefix }: Source): string[] {
  const words = identifiers(names, capitals);
  const lines = words.map((word, k) => `  ${prefix.toUpperCase()}_${capitals(kind)}_${word}, ${comment(names[k])}`);
  return names.length === 0 ? [] : [`\n${comment(`Each ${kind}'s place in the arrays.`)}`, "enum {", ...lines, "};"];
}

function config({ noun, rows, sizes, inputs, actuators, gimbals }: Blueprint, source: Source): string {
  const P = source.prefix.toUpperCase();
  const define = ({ name, value, doc }: Datum): string =>
    `#define ${P}_${capitals(name)} ${value}${doc && ` ${comment(doc)}`}`;
  const sizeNames =
    noun === "ship" ? ["MAX_THRUSTERS", "SPARE_VARIABLES"] : ["COLUMNS", ...(gimbals.length > 0 ? ["GIMBALS"] : [])];
  const variables = sizeNames.map((name) => `${P}_${name}`);
  const lines = [
    `#ifndef ${P}_CONFIG_H\n#define ${P}_CONFIG_H\n`,
    `typedef ${source.single ? "float" : "double"} ${source.prefix}_real;\n`,
    ...sizes.map((datum) =>
      datum.name === "MaxThrusters" ? `#ifndef ${P}_MAX_THRUSTERS\n${define(datum)}\n#endif` : define(datum),
    ),
    `\n${comment("The solver's size, and the cap on one solve's iterations.")}`,
    `#define ${P}_ROWS ${rows}`,
    `#define ${P}_VARIABLES (${variables.join(" + ")})`,
    `#define ${P}_MAX_ITERATIONS (100 + 20 * ${P}_VARIABLES)`,
    ...(noun === "ship" ? [] : places("axis", inputs, source)),
    ...places("actuator", actuators, source),
    ...places("gimbal", gimbals, source),
    "\n#endif",
  ];
  return `${lines.join("\n")}\n`;
}

export const c: Language = {
  label: "C",
  banner: (lines) => `/*\n${lines.map((line) => ` * ${commentText(line)}\n`).join("")} */\n\n`,
  files(blueprint, source) {
    const { prefix, template, replayData } = source;
    const copy = (name: string): string =>
      template(name)
        .replace(/\bwb_/g, `${prefix}_`)
        .replace(/\bWB_/g, `${prefix.toUpperCase()}_`)
        .replace(/\bwb-module/g, source.module);
    const data = (about: string, all: readonly Datum[]): string =>
      `${[comment(about), ...all.map((datum) => declaration(datum, source))].join("\n")}\n`;
    const gimbals = blueprint.features.GIMBALS ? ["gimbals.h", "gimbals.c"] : [];
    const copied = [
      "solver.h",
      "solver.c",
      "maths.h",
      ...gimbals,
      "replay.c",
      "csv.h",
      ...(blueprint.features.FLIES ? ["wasm.c"] : []),
    ];
    return {
      "allocator.h": copy(`${blueprint.noun}.h`),
      "allocator.c": copy(`${blueprint.noun}.c`),
      "config.h": config(blueprint, source),
      "model.h": data(`The numbers of this ${blueprint.noun}, for allocator.c.`, blueprint.model),
      "columns.h": data("The columns that replay.c reads and writes.", replayData),
      ...Object.fromEntries(copied.map((name) => [name, copy(name)])),
      Makefile: copy("rules.mk"),
    };
  },
  library: ({ features }) =>
    `Compile \`allocator.c\`${features.GIMBALS ? ", `gimbals.c`" : ""} and \`solver.c\` into your program, as C99 or C++, ` +
    "and never with `-ffast-math`. `allocator.h` explains each function.",
  example({ noun, features, inputs, actuators }, { prefix }) {
    const P = prefix.toUpperCase();
    const first = `${P}_ACTUATOR_${identifiers(actuators, capitals)[0]}`;
    const tick =
      noun === "ship"
        ? [
            `${prefix}_set_thrusters(&allocator, ${prefix}_default_thrusters(), ${P}_ACTUATORS); /* or any ship's, as they are now */`,
            `${prefix}_input input = {0, 1, 0.5f, 0, 0${features.MOMENTUM ? ", 0" : ""}}; /* full ahead, turning at half rate */`,
            `${prefix}_status status = ${prefix}_allocate(&allocator, &input, 0.02f);`,
            `${prefix}_real throttle = allocator.throttle[${first}];`,
          ]
        : [
            `${prefix}_set_health(&allocator, ${first}, 0.5f); /* when it changes */`,
            `${prefix}_real demand[${P}_AXES] = {0};`,
            `demand[${P}_AXIS_${identifiers(inputs, capitals)[0]}] = 1;`,
            `${prefix}_status status = ${prefix}_allocate(&allocator, demand, 0.02f);`,
            `${prefix}_real command = allocator.command[${first}];`,
          ];
    const once = ["/* Once: */", `static ${prefix}_allocator allocator;`, `${prefix}_init(&allocator);`];
    return ["```c", '#include "allocator.h"', "", ...once, "", "/* At each tick: */", ...tick, "```"].join("\n");
  },
};
