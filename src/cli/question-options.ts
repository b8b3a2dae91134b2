/** The options that `choose` and `search` share. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { RANKINGS } from "../data/choose/question.js";
import { splitOutside } from "../data/choose/sql-text.js";
import { repeated } from "./list-options.js";

/** Each use adds the items between its commas. A comma inside brackets, as in `least(a, b)`, is part of its item. */
export function expressionList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...splitOutside(text, /^,$/)];
}

function share(text: string): number {
  const value = /%\s*$/.test(text) ? Number(text.replace(/%\s*$/, "")) / 100 : Number(text);
  if (/\d/.test(text) && value >= 0 && value < 1) return value;
  throw new InvalidArgumentError("Expected a share below 1, such as 0.05 or 5%.");
}

/** `more` ends the help of `--maximize`. */
export function questionOptions(command: Command, more: string = ""): Command {
  return command
    .option("--require <sql>", 'a SQL condition to meet, such as "worstError<2"; may be repeated', repeated)
    .option("--maximize <objective>", `a column, or a SQL expression of columns, to make high${more}`, expressionList)
    .option("--minimize <objective>", "one to make low", expressionList)
    .option("--allow-failing <share>", "let this share of the conditions fail, such as 5% (default: none)", share)
    .addOption(new Option("--rank <by>", "rank by the mean or by the worst case").choices(RANKINGS).default("mean"));
}
