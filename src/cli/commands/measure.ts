import { type Command, InvalidArgumentError, Option } from "commander";
import { readText } from "../../data/node/files.js";
import { readLog } from "../../data/read/log.js";
import { TABLE_LIMITS } from "../../data/read/table.js";
import { boundsText } from "../../data/sweep/axis.js";
import { measure, METHOD } from "../../sim/core/measure/measure.js";
import { columnsFor } from "../../sim/core/measure/columns.js";
import type { NumberParam, Values } from "../../sim/probe/param.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";

async function measureFile(path: string, options: Values<typeof METHOD> & { format: Format }): Promise<void> {
  const log = readLog(path, readText(path, TABLE_LIMITS.bytes));
  const { rows, warnings } = measure(log, options);
  await printRows(rows, columnsFor(rows, log.unit), options.format);
  for (const { message } of warnings) say(`warning: ${message}`);
}

function secondsOption(name: string, param: NumberParam): Option {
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
    .argument(
      "<log.csv>",
      "with time, x, y; and perhaps z, phase, a forward vector fx, fy, fz, an up vector ux, uy, uz",
    )
    .addOption(secondsOption("window", METHOD.window))
    .addOption(secondsOption("settle", METHOD.settle))
    .addOption(formatOption())
    .action(measureFile);
}
