import { BIN, inNewFolder, medianSeconds, runNode } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

export default function* start(): Generator<Figure> {
  const commands = [
    ["-e", "0"],
    [BIN, "--help"],
    [BIN, "sweep", "hold"],
  ];
  const [bare, help, sweep] = inNewFolder((folder) =>
    medianSeconds(
      9,
      commands.map((args) => () => runNode(folder, args)),
    ),
  );
  const against = (seconds: number): string => `${rounded(1000 * seconds)} ms against ${rounded(1000 * bare)} ms`;
  yield { work: "`--help`, against bare Node", measured: against(help), ...atMost(help / bare, 3, "×") };
  yield { work: "a one-row `sweep`, against bare Node", measured: against(sweep), ...atMost(sweep / bare, 8, "×") };
}
