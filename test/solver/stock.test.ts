import { expect, test } from "vitest";
import { methodsUsed } from "../../src/data/sweep/methods-used.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { defineSolver } from "../../src/sim/core/solver/define-solver.js";
import probe from "../../src/sim/core/solver/solve.probe.js";
import { SOLVER_NAMES } from "../../src/sim/core/solver/solvers.js";
import { link } from "../../src/sim/probe/link.js";
import { workspace } from "../support/study.js";

const mine = defineSolver({ name: "mine", doc: "Does nothing.", solve: () => "heuristic" });

test.each([
  ["@stock", SOLVER_NAMES],
  ["@Stock,mine", [...SOLVER_NAMES, "mine"]],
  ["@all", [...SOLVER_NAMES, "mine"]],
])("solver=%s takes each of its solvers once", (solver, expected) => {
  const spec = { grid: { solver } };
  const used = methodsUsed(probe, spec, [mine], workspace.catalog);
  const plan = planSweep(link(probe, used, used), spec, workspace.catalog);
  expect(Array.from({ length: plan.length }, (_, i) => plan.at(i).solver)).toEqual(expected);
});
