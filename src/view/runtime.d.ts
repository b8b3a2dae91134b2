// The little of Framework's runtime that live/stale.ts uses.
declare module "observablehq:runtime" {
  export interface Variable {
    /** For a cell, `_node` is the element that holds its output. */
    readonly _observer: { readonly _node?: Element };
    _pending(...values: unknown[]): void;
    _fulfilled(...values: unknown[]): void;
    _rejected(...values: unknown[]): void;
  }
  export class Runtime {
    module(): { variable(): Variable };
  }
}
