import { type Command, InvalidArgumentError, Option } from "commander";
import { readBytes } from "../../data/node/disk/files.js";
import { parseColumnChoices } from "../../data/read/log/layout.js";
import { type LogOptions, readLog } from "../../data/read/log/log.js";
import { measureLog } from "../../data/read/log/report.js";
import { TABLE_LIMITS } from "../../data/read/table/table.js";
import { PER_SECOND, unitIn } from "../../data/read/units.js";
import { boundsText } from "../../data/sweep/axis.js";
import { METHOD, type Method, STRETCH } from "../../sim/core/measure/measure.js";
import type { NumberParam } from "../../sim/probe/param.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";

type Options = Method & LogOptions & { format: Format };

async function measureFile(path: string, options: Options): Promise<void> {
  const log = readLog(path, readBytes(path, TABLE_LIMITS.bytes), options);
  const { rows, columns, reading, warnings, contradicted } = measureLog(log, options);
  await printRows(rows, columns, options.format);
  say([`${path} was read as:`, ...reading].join("\n  "));
  for (const message of warnings) say(`warning: ${message}`);
  if (contradicted) process.exitCode = 1;
}

function timeUnitOption(): Option {
  const units = Object.keys(PER_SECOND).join(", ");
  return new Option("--time-unit <unit>", `${units}; by default, what the file states or shows`).argParser((text) => {
    const unit = unitIn(PER_SECOND, text);
    if (unit) return unit;
    throw new InvalidArgumentError(`Expected one of ${units}.`);
  });
}

function secondsOption(name: string, param: Omit<NumberParam, "default"> & { default?: number }): Option {
  const { min = -Infinity, above = -Infinity, max = Infinity } = param;
  return new Option(`--${name} <seconds>`, param.doc).default(param.default).argParser((text) => {
    const value = Number(text);
    if (text.trim() !== "" && value >= min && value > above && value <= max) return value;
    throw new InvalidArgumentError(`Expected ${boundsText(param)}.`);
  });
}

export default function (command: Command): void {
  command
    .description("speed, turn rate and roll rate for each phase of a position log")
    .argument("<log>", "a time and a position, and perhaps an attitude, a phase and a vehicle: see docs/measure.md")
    .addOption(secondsOption("window", METHOD.window))
    .addOption(secondsOption("settle", METHOD.settle))
    .addOption(secondsOption("from", STRETCH.from))
    .addOption(secondsOption("to", STRETCH.to))
    .option(
      "--columns <role=column,...>",
      "which column is which, by heading or number: time=stamp,x=2,y=3,z=alt(ft),yaw=none",
      (text, earlier: LogOptions["columns"]) => ({ ...earlier, ...parseColumnChoices(text) }),
    )
    .addOption(timeUnitOption())
    .addOption(new Option("--angle-unit <unit>", "of yaw, pitch and roll").choices(["deg", "rad", "cdeg"]))
    .addOption(
      new Option(
        "--nose <axis>",
        "the quaternion's body axis that points forward; by default x, unless the flight shows z",
      ).choices(["x", "y", "z"]),
    )
    .addOption(formatOption())
    .action(measureFile);
}
