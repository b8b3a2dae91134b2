/** The files of templates/generate, for a page. */
import cCsvH from "../../../templates/generate/c/csv.h" with { type: "text" };
import cGimbalsC from "../../../templates/generate/c/gimbals.c" with { type: "text" };
import cGimbalsH from "../../../templates/generate/c/gimbals.h" with { type: "text" };
import cMathsH from "../../../templates/generate/c/maths.h" with { type: "text" };
import cReplayC from "../../../templates/generate/c/replay.c" with { type: "text" };
import cRulesMk from "../../../templates/generate/c/rules.mk" with { type: "text" };
import cShipC from "../../../templates/generate/c/ship.c" with { type: "text" };
import cShipH from "../../../templates/generate/c/ship.h" with { type: "text" };
import cSolverC from "../../../templates/generate/c/solver.c" with { type: "text" };
import cSolverH from "../../../templates/generate/c/solver.h" with { type: "text" };
import cVehicleC from "../../../templates/generate/c/vehicle.c" with { type: "text" };
import cVehicleH from "../../../templates/generate/c/vehicle.h" with { type: "text" };
import cWasmC from "../../../templates/generate/c/wasm.c" with { type: "text" };
import csharpCsvCs from "../../../templates/generate/csharp/Csv.cs" with { type: "text" };
import csharpGimbalsCs from "../../../templates/generate/csharp/Gimbals.cs" with { type: "text" };
import csharpMathsCs from "../../../templates/generate/csharp/Maths.cs" with { type: "text" };
import csharpReplayCs from "../../../templates/generate/csharp/Replay.cs" with { type: "text" };
import csharpShipCs from "../../../templates/generate/csharp/Ship.cs" with { type: "text" };
import csharpSolverCs from "../../../templates/generate/csharp/Solver.cs" with { type: "text" };
import csharpVehicleCs from "../../../templates/generate/csharp/Vehicle.cs" with { type: "text" };
import csharpRulesMk from "../../../templates/generate/csharp/rules.mk" with { type: "text" };

export const TEMPLATES = {
  c: {
    "csv.h": cCsvH,
    "gimbals.c": cGimbalsC,
    "gimbals.h": cGimbalsH,
    "maths.h": cMathsH,
    "replay.c": cReplayC,
    "rules.mk": cRulesMk,
    "ship.c": cShipC,
    "ship.h": cShipH,
    "solver.c": cSolverC,
    "solver.h": cSolverH,
    "vehicle.c": cVehicleC,
    "vehicle.h": cVehicleH,
    "wasm.c": cWasmC,
  },
  csharp: {
    "Csv.cs": csharpCsvCs,
    "Gimbals.cs": csharpGimbalsCs,
    "Maths.cs": csharpMathsCs,
    "Replay.cs": csharpReplayCs,
    "Ship.cs": csharpShipCs,
    "Solver.cs": csharpSolverCs,
    "Vehicle.cs": csharpVehicleCs,
    "rules.mk": csharpRulesMk,
  },
};
