import type { Row } from "../../sim/probe/probe.js";
import type { CatalogFile } from "./catalog.js";
import type { Check } from "./check.js";
import type { Ledger, Since } from "../ledger/entries.js";
import type { Verdict } from "./verdict.js";

/** A run that the site carries. */
export interface ShippedRun {
  readonly name: string;
  /** Saved by `sweep --save`, and not one of the catalog's sweeps. */
  readonly saved: boolean;
  readonly probe: string;
  readonly rows: number;
  readonly digest: string;
}

/** What a build hands to its pages. */
export interface SiteFacts {
  readonly revision: string;
  readonly versions: Readonly<Record<string, string>>;
  /** The names of the pages under experiments/ that were built. */
  readonly pages: readonly string[];
  readonly files: readonly CatalogFile[];
  /** An automatic check lacks a verdict only if its page was left out of the build. */
  readonly checks: readonly (Check & { readonly verdict?: Verdict })[];
  /** The rows of each ruling's tables, by the ruling's id and the table's name. */
  readonly tables: Readonly<Record<string, Readonly<Record<string, readonly Row[]>>>>;
  readonly ledger: Ledger<{ readonly since: Since }>;
  readonly runs: readonly ShippedRun[];
}
