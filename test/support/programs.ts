/** Finds the programs that the tests drive, and installs those that are missing where that can be done unasked. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import which from "which";

/** For each: the variable that may give its path, the names that it goes by, and Debian's packages. */
const PROGRAMS = {
  CHROMIUM: {
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "microsoft-edge",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:/Program Files/Google/Chrome/Application/chrome.exe",
      "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
    ],
    packages: ["chromium"],
  },
  FIREFOX: {
    names: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    packages: ["firefox-esr"],
  },
  REDIS_SERVER: { names: ["redis-server"], packages: ["redis-server"] },
  CLANG: { names: ["clang"], packages: ["clang", "libclang-rt-dev"] },
  WASM_LD: { names: ["wasm-ld"], packages: ["lld"] },
  LLVM_SIZE: { names: ["llvm-size"], packages: ["llvm"] },
  MCS: { names: ["mcs"], packages: ["mono-mcs"] },
  MAKE: { names: ["make"], packages: ["make"] },
};

export type Program = keyof typeof PROGRAMS;
export const ALL_PROGRAMS = Object.keys(PROGRAMS) as Program[];

const require = createRequire(import.meta.url);

function locate(program: Program): string | undefined {
  const found =
    process.env[program] ?? PROGRAMS[program].names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const playwrights = !found && program === "CHROMIUM" && require("playwright-core").chromium.executablePath();
  return found ?? (playwrights && existsSync(playwrights) ? playwrights : undefined);
}

export function findProgram(program: Program) {
  const found = locate(program);
  if (found) return found;
  throw new Error(`these tests need ${PROGRAMS[program].names[0]}: install it, or set ${program} to its path`);
}

function succeeds(...[command, ...args]: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

export function installPrograms(programs: Program[]) {
  const packages = programs.flatMap((program) => (locate(program) ? [] : PROGRAMS[program].packages));
  const apt = [...(process.getuid?.() === 0 ? [] : ["sudo", "-n"]), "apt-get", "-qq"];
  if (packages.length > 0 && which.sync("apt-get", { nothrow: true }) && succeeds(...apt, "update")) {
    succeeds(...apt, "install", "-y", "--no-install-recommends", ...packages);
  }
  if (programs.includes("CHROMIUM") && !locate("CHROMIUM")) {
    const cli = join(dirname(require.resolve("playwright-core/package.json")), "cli.js");
    succeeds(process.execPath, cli, "install", "chromium");
  }
  programs.forEach(findProgram);
}

/** The set-up of the full tests. */
export default function setup() {
  installPrograms(ALL_PROGRAMS);
}
