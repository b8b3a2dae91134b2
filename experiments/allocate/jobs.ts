/** The page's slow work, which runs in a worker. Input that is refused comes back as its message. */
import {
  allocate,
  type AllocateOptions,
  type Allocation,
  attainable,
  attainableSections,
  compareSolvers,
  type Demands,
  readDemands,
  type Vehicle,
} from "wrenchbench";
import { csvText } from "wrenchbench/findings";

/** One typed demand, or a CSV file. */
export type Source = string | { readonly name: string; readonly text: string };
export type Allocated = Pick<Allocation, "columns" | "notes">;

function orError<A extends unknown[], R>(job: (...values: A) => R): (...values: A) => R | { error: string } {
  return (...values) => {
    try {
      return job(...values);
    } catch (error) {
      if (error instanceof Error && error.name === "InputError") return { error: error.message };
      throw error;
    }
  };
}

function demandsOf(vehicle: Vehicle, source: Source): string | Demands {
  return typeof source === "string" ? source : readDemands(vehicle, source.text, source.name);
}

export default {
  url: import.meta.url,
  attainable: orError(attainable),
  sections: orError(attainableSections),
  allocate: orError((vehicle: Vehicle, source: Source, options: AllocateOptions): Allocated => {
    const { columns, notes } = allocate(vehicle, demandsOf(vehicle, source), options);
    return { columns, notes };
  }),
  compare: orError((vehicle: Vehicle, source: Source, options: AllocateOptions) =>
    compareSolvers(vehicle, demandsOf(vehicle, source), options),
  ),
  /** The same text as `allocate --format csv` prints. */
  csv(vehicle: Vehicle, source: Source, options: AllocateOptions): string {
    const result = allocate(vehicle, demandsOf(vehicle, source), options);
    return csvText([...result.rows()], Object.keys(result.columns));
  },
};
