// Framework publishes no types. These are the parts of it that we call, which is why its version is pinned exactly.
declare module "@observablehq/framework/dist/config.js" {
  export function normalizeConfig(spec: object): object;
}

declare module "@observablehq/framework/dist/build.js" {
  interface Reporting {
    logger: Pick<Console, "log" | "warn" | "error">;
    output: { write(text: string): void };
  }
  export class FileBuildEffects {
    constructor(output: string, cache: string, reporting: Reporting);
    prepare(): Promise<void>;
    writeFile(path: string, contents: string | Uint8Array): Promise<void>;
  }
  export function build(options: { config: object }, effects: FileBuildEffects): Promise<void>;
}

declare module "@observablehq/framework/dist/preview.js" {
  import type { Server } from "node:http";
  export function preview(options: {
    config: string;
    hostname: string;
    port?: number;
    verbose: boolean;
  }): Promise<{ server: Server }>;
}
