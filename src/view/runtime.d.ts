// The little of Framework's runtime that live/stale.ts and live/runs-behind.ts use.
declare module "observablehq:runtime" {
  export interface Variable {
    /** For a cell, `_node` is the element that holds its output. */
    readonly _observer: { readonly _node?: Element };
    readonly _inputs: readonly Variable[];
    readonly _value: unknown;
    _pending(...values: unknown[]): void;
    _fulfilled(...values: unknown[]): void;
    _rejected(...values: unknown[]): void;
  }
  export class Runtime {
    module(): { variable(): Variable };
  }
}
