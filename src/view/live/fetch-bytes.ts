import { messageOf } from "../../sim/probe/input-error.js";

/** A file of the site did not arrive. Asking again may bring it. */
export class FetchError extends Error {}

/** One of the site's files. `noun` names it in an error. */
export async function fetchBytes(url: string, noun: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new FetchError(`Could not fetch ${noun} (${messageOf(error)}).`, { cause: error });
  }
}
