import type { FileKind } from "./file-kind.js";
import type { MethodKind } from "./method-kind.js";

export type Scalar = number | string | boolean;

/** How a parameter or a column is named in help, on controls and on axes. */
export interface Quantity {
  /** A few words, such as "Yaw weight". */
  readonly label: string;
  readonly unit?: string;
  /** A sentence, where the label is not enough. */
  readonly doc?: string;
}

export interface NumberParam extends Quantity {
  readonly type: "number";
  readonly default: number;
  readonly min?: number;
  /** A lower bound that is itself refused. */
  readonly above?: number;
  readonly max?: number;
  readonly integer?: boolean;
  /** The span and step of its slider, where the bounds are too wide for one. */
  readonly slider?: readonly [from: number, to: number, step: number];
  /** Whether its slider moves by ratios, for a span of several powers of ten. The span must lie above 0. */
  readonly log?: boolean;
}

export interface ChoiceParam<T extends string = string> extends Quantity {
  readonly type: "choice";
  readonly options: readonly T[];
  readonly default: T;
  /** Set on the shared `solver` and `controller` parameters, whose options grow by the user's own methods. */
  readonly method?: MethodKind;
}

export interface FlagParam extends Quantity {
  readonly type: "flag";
  readonly default: boolean;
  /** Another parameter. In a sweep that sets that one, this flag's default is the opposite. */
  readonly flippedBy?: string;
}

/** A catalog name or a path. The probe is handed what the file holds. */
export interface FileParam<T = unknown> extends Quantity {
  readonly type: "file";
  readonly kind: FileKind<T>;
  readonly default: string;
}

/** Some members of a file's value: `none`, `A+B`, and in a sweep `@each` or `@all`. The probe is handed a list. */
export interface SubsetParam extends Quantity {
  readonly type: "subset";
  /** The file parameter that has the members. */
  readonly of: string;
  /** What one member is called, such as "thruster". */
  readonly noun: string;
  readonly default: string;
  members(owner: never): readonly string[];
}

export interface TextParam extends Quantity {
  readonly type: "text";
  readonly default: string;
  /** The file parameter whose value `read` needs. */
  readonly of?: string;
  /** Checks the text before a sweep starts, and gives its standard spelling. */
  read?(text: string, owner: never): string;
  /** The names that `@each` in the text stands for, one after another, in a sweep. */
  each?(owner: never): readonly string[];
}

export type Param = NumberParam | ChoiceParam | FlagParam | FileParam | SubsetParam | TextParam;
export type Params = Readonly<Record<string, Param>>;

type ValueOf<P> = P extends NumberParam
  ? number
  : P extends FlagParam
    ? boolean
    : P extends ChoiceParam<infer T>
      ? T
      : P extends FileParam<infer T>
        ? T
        : P extends SubsetParam
          ? readonly string[]
          : string;

/** What a probe is handed for each of its parameters. */
export type Values<P extends Params> = { readonly [K in keyof P]: ValueOf<P[K]> };
