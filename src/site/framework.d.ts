// Framework publishes no types. These are the parts of it that we call, which is why its version is pinned exactly.
declare module "@observablehq/framework/dist/config.js" {
  export function normalizeConfig(spec: object, defaultRoot?: string, watchPath?: string): object;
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
    hostname: string;
    port?: number;
    verbose: boolean;
  }): Promise<{ server: Server; _readConfig(): Promise<object> }>;
}

declare module "@observablehq/framework/dist/loader.js" {
  export const defaultInterpreters: Record<string, string[]>;
}

declare module "@observablehq/framework/dist/theme.js" {
  export function resolveTheme(names: string[]): string[];
  export function renderTheme(names: string[]): string;
}

declare module "@observablehq/framework/dist/placeholder.js" {
  export function parsePlaceholder(text: string): Iterable<{ type: string; content: string; pos: number }>;
}
