import { bytesToHex } from "@noble/hashes/utils.js";
import type { Data, RecordBatch, Table } from "apache-arrow";
import { type Hasher, hashText, sha256Hasher } from "./hash.js";
import { typeOf } from "./table.js";

function bytesOf(array: Float64Array | Int32Array): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

function addColumn(data: Data, cells: Hasher, text: Hasher): void {
  const { length, values, valueOffsets, offset } = data;
  const type = typeOf(data.type);
  if (values instanceof Float64Array && data.nullCount === 0)
    return void cells.update(bytesOf(values.subarray(0, length)));
  const out = type === "number" ? new Float64Array(length) : new Int32Array(length);
  const gaps = data.nullCount > 0;
  for (let i = 0; i < length; i++) {
    if (gaps && !data.getValid(i)) out[i] = type === "number" ? Infinity : -1;
    else if (type === "number") out[i] = values[i];
    else if (type === "text") out[i] = valueOffsets[i + 1] - valueOffsets[i];
    else out[i] = (values[(offset + i) >> 3] >> ((offset + i) & 7)) & 1;
  }
  cells.update(bytesOf(out));
  if (type === "text" && length > 0) text.update(values.subarray(valueOffsets[0], valueOffsets[length]));
}

/**
 * A SHA-256 of a table's column names, types and values. Each column is hashed as a stream of its own,
 * so neither the chunks nor Arrow's padding play any part. The method is part of the run format.
 */
export class Digest {
  readonly #columns: { name: string; type: string; cells: Hasher; text: Hasher }[] = [];

  add(batch: RecordBatch): void {
    batch.schema.fields.forEach(({ name, type }, j) => {
      const column = (this.#columns[j] ??= { name, type: typeOf(type), cells: sha256Hasher(), text: sha256Hasher() });
      addColumn(batch.data.children[j], column.cells, column.text);
    });
  }

  finish(): string {
    const hex = (hasher: Hasher): string => bytesToHex(hasher.digest());
    return hashText(
      JSON.stringify(this.#columns.map(({ name, type, cells, text }) => [name, type, hex(cells), hex(text)])),
    );
  }
}

export function digestOf(table: Table): string {
  const digest = new Digest();
  for (const batch of table.batches) digest.add(batch);
  return digest.finish();
}
