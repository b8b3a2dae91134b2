import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "bin/wrenchbench.js");

const folders: string[] = [];

export function removeFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A new folder holding these files. It is removed when the test file ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-"));
  folders.push(folder);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Starts a program. `done` never rejects, and `output` grows as the program writes. */
export function start(cwd: string, program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const done = new Promise<typeof output & { status: number | null }>((resolve) =>
    child.on("close", (status) => resolve({ ...output, status })),
  );
  return { child, output, done };
}

/** Runs `wrenchbench` in a folder, as a user would. */
export function wrenchbench(cwd: string, ...args: string[]) {
  return start(cwd, process.execPath, [BIN, ...args]).done;
}

/** The rows that a command prints. It must succeed. */
export async function rowsFrom(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = await wrenchbench(cwd, ...args, "--format", "json");
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout) as Record<string, never>[];
}

/** Runs a line of bash in a folder. In it, `wrenchbench` is the command, and a pipe fails if any part of it does. */
export function shell(cwd: string, line: string) {
  const script = `set -o pipefail; wrenchbench() { "$NODE" "$BIN" "$@"; }; ${line}`;
  return start(cwd, "bash", ["-c", script], { NODE: process.execPath, BIN }).done;
}
