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

/** One typed demand, or a file of them. */
export type Source = string | { readonly name: string; readonly content: string | Uint8Array };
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

/** A file is a history under the vehicle's rate limits, if they are wanted. One typed demand is held until they settle. */
function request(
  vehicle: Vehicle,
  source: Source,
  options: AllocateOptions,
): [Vehicle, string | Demands, AllocateOptions] {
  if (typeof source === "string") return [vehicle, source, { ...options, rateLimits: false }];
  const demands = readDemands(vehicle, source.content, source.name);
  const swings = demands.step !== undefined && vehicle.gimbals.some(({ rate }) => rate !== null);
  return [vehicle, demands, { ...options, rateLimits: options.rateLimits && (vehicle.rates !== null || swings) }];
}

export default {
  url: import.meta.url,
  attainable: orError(attainable),
  sections: orError(attainableSections),
  allocate: orError((vehicle: Vehicle, source: Source, options: AllocateOptions): Allocated => {
    const { columns, notes } = allocate(...request(vehicle, source, options));
    return { columns, notes };
  }),
  compare: orError((vehicle: Vehicle, source: Source, options: AllocateOptions) =>
    compareSolvers(...request(vehicle, source, options)),
  ),
  /** The same text as `allocate --format csv` prints. */
  csv(vehicle: Vehicle, source: Source, options: AllocateOptions): string {
    const result = allocate(...request(vehicle, source, options));
    return csvText([...result.rows()], Object.keys(result.columns));
  },
};
