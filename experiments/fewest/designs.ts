/** The files that the searches found, measured afresh by the page. */
import { type DesignFile, designFile, designFrom, type LiveOptions, pageLink, sweep } from "wrenchbench/page";
import type { LiveRun } from "wrenchbench/findings";
import { type Best, bestOf, type Fit, fitOf } from "./findings.js";
import found from "./found.json" with { type: "json" };
import { COUNTS, planar, type Problem, refit, REFITS } from "./problems.js";

const foundFile = ({ key, file }: Problem): DesignFile => designFile(file.name, (found as Record<string, string>)[key]);

function afterEachLoss(
  probe: string,
  param: string,
  designs: readonly DesignFile[],
  options: LiveOptions,
): Promise<LiveRun> {
  const files = designs.map(({ folder, name, text }) => ({ folder, name, text }));
  return sweep(
    { probe, name: `fewest_${param}s`, grid: { [param]: files.map(({ name }) => name), lost: "none,@each" } },
    {},
    { ...options, files },
  );
}

export async function planarDesigns(
  options: LiveOptions,
): Promise<{ run: LiveRun; bests: (Best & { file: DesignFile })[] }> {
  const designs = COUNTS.flatMap((count) =>
    [false, true].map((survive) => ({ count, survive, file: foundFile(planar(count, survive)) })),
  );
  const run = await afterEachLoss(
    "margin",
    "vehicle",
    designs.map(({ file }) => file),
    options,
  );
  const rowsOf = ({ name }: DesignFile): LiveRun["rows"] => run.rows.filter(({ vehicle }) => vehicle === name);
  return { run, bests: designs.map(({ count, survive, file }) => ({ ...bestOf(count, survive, rowsOf(file)), file })) };
}

export async function shipDesigns(
  options: LiveOptions,
): Promise<{ run: LiveRun; fits: (Fit & { file: DesignFile })[] }> {
  const stock = designFrom("longinus");
  const designs = [
    { label: "As built", file: stock },
    ...REFITS.map((one) => ({ label: one.label, file: foundFile(refit(stock.text, one)) })),
  ];
  const run = await afterEachLoss(
    "authority",
    "ship",
    designs.map(({ file }) => file),
    options,
  );
  const fits = designs.map(({ label, file }) => {
    const rows = run.rows.filter(({ ship }) => ship === file.name);
    return { ...fitOf(label, file.folder === "ships" ? file.model.mass : NaN, rows), file };
  });
  return { run, fits };
}

/** A link that opens a file on the Design page. */
export function designLink({ name, text }: Pick<DesignFile, "name" | "text">, content: string): HTMLElement {
  const link = pageLink("design", content);
  if (link instanceof HTMLAnchorElement) link.hash = String(new URLSearchParams({ name, start: text }));
  return link;
}
