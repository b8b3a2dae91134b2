import { expect, test } from "vitest";
import { ROOT, rowsFrom } from "../support/cli.js";

test("report Q1 classes each cell", async () => {
  const cells = await rowsFrom(ROOT, "report", "Q1");
  const classOf = (ship: string, input: string, measure: string) =>
    cells.find((cell) => cell.ship === ship && cell.input === input && cell.measure === measure)?.class;
  expect(cells).toHaveLength(2 * 9 * 3);
  expect(classOf("longinus", "move 0,1", "accelForward")).toBe("within 2 %");
  expect(classOf("longinus", "look +90°", "accelForward")).toBe("accepted divergence");
  expect(classOf("djinni", "move 1,0", "accelRight")).toBe("accepted divergence");
  expect(classOf("djinni", "look 180°", "yawRate")).toBe("intended fix");
  expect(classOf("longinus", "move 0.707,0.707", "accelForward")).toBe("not covered by the ruling");
});
