/** The solvers and controllers that this site has: ours, and those of its workspace. */
import methods from "wrenchbench:methods";
import { declare } from "../../library/parts/declared.js";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { type Method, type MethodFacts, type MethodName, type MethodParams } from "../../sim/probe/method.js";

/** Those of the user's whose code has been fetched. */
export { declared as loadedMethods } from "../../library/parts/declared.js";

export interface SiteMethod extends MethodFacts {
  /** Whether it is the user's own. */
  readonly own: boolean;
  /** A controller's own parameters. */
  readonly params?: MethodParams;
}

const all = methods.map(({ facts }) => facts);

/** Every solver that a page can use: ours, and then the user's. */
export const solvers: readonly SiteMethod[] = all.filter(({ kind }) => kind === "solver");
/** Every controller that a page can use: ours, and then the user's. */
export const controllers: readonly SiteMethod[] = all.filter(({ kind }) => kind === "controller");

export const ownMethods: readonly SiteMethod[] = all.filter(({ own }) => own);

/** Fetches the code of one of the user's methods. */
export async function loadMethod({ kind, name }: MethodName): Promise<Method> {
  const load = methods.find(({ facts }) => facts.kind === kind && facts.name === name)?.load;
  if (!load) throw new InputError(`This site lacks the ${kind} "${name}".`);
  const { default: method } = await load().catch((error: unknown) => {
    throw new InputError(`${kind} "${name}": ${messageOf(error)}`);
  });
  declare(method);
  return method;
}

/** Readies the user's methods for code that flies or solves outside a probe. One that fails to load spoils no other. */
export async function loadMethods(): Promise<void> {
  await Promise.allSettled(ownMethods.map(loadMethod));
}
