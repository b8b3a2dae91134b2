// Modules that src/site writes for each build.
declare module "wrenchbench:site" {
  export const facts: import("../data/catalog/site-facts.js").SiteFacts;
  export const urls: {
    readonly root: string;
    readonly worker: string;
    /** A large file is published in parts, so each of these is a list of them. */
    readonly duckdbWasm: readonly string[];
    readonly duckdbWorker: readonly string[];
    /** In the order of `facts.runs`. */
    readonly runs: readonly (readonly string[])[];
    /** Under `serve`: where to ask for the latest verdicts and ledger. */
    readonly updates?: string;
  };
}

declare module "wrenchbench:probes" {
  const probes: ReadonlyMap<string, () => Promise<{ default: import("../sim/probe/probe.js").Probe }>>;
  export default probes;
}

declare module "wrenchbench:methods" {
  const methods: readonly {
    readonly facts: import("./live/methods.js").SiteMethod;
    /** Only for the user's own. */
    readonly load?: () => Promise<{ default: import("../sim/probe/method.js").Method }>;
  }[];
  export default methods;
}

/** By a probe's name, or a method's id. */
declare module "wrenchbench:codes" {
  const codes: ReadonlyMap<string, () => Promise<{ default: import("../data/run/run.js").Code }>>;
  export default codes;
}
