import { messageOf } from "../../sim/probe/input-error.js";

/** A file of the site did not arrive. Asking again may bring it. */
export class FetchError extends Error {}

async function fetchPart(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** One of the site's files, from the addresses of its parts. `noun` names it in an error. */
export async function fetchBytes(parts: readonly string[], noun: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await new Blob(await Promise.all(parts.map(fetchPart))).arrayBuffer());
  } catch (error) {
    throw new FetchError(`Could not fetch ${noun} (${messageOf(error)}).`, { cause: error });
  }
}
