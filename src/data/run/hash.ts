import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Hasher {
  update(bytes: Uint8Array): Hasher;
  digest(): Uint8Array;
}

/** Node's own SHA-256 is several times faster. A browser's cannot take its input in parts, or answer at once. */
const native = globalThis.process?.getBuiltinModule("node:crypto");

export function sha256Hasher(): Hasher {
  return native?.createHash("sha256") ?? sha256.create();
}

export function hashText(text: string): string {
  return bytesToHex(sha256Hasher().update(utf8ToBytes(text)).digest());
}

/** Enough of a hash for a person to tell two apart. */
export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}
