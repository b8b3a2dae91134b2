/**
 * Reads the Arrow tables that DuckDB gives in a browser. Arrow's own getters round or garble several of its types, so
 * those are read from their bytes, and written out by the functions that the native library uses.
 */
import * as times from "@duckdb/node-api/lib/conversion/dateTimeStringConversion.js";
import { stringFromBlob } from "@duckdb/node-api/lib/conversion/stringFromBlob.js";
import { stringFromDecimal } from "@duckdb/node-api/lib/conversion/stringFromDecimal.js";
import { type Data, DataType, type Field, makeVector, type Table, TimeUnit, type Timestamp } from "apache-arrow";
import type { Answer } from "../../data/sql/database.js";
import {
  cellOfValue,
  distinctNames,
  endless,
  list,
  mapping,
  member,
  numeral,
  type SqlValue,
  tuple,
} from "../../data/sql/sql-value.js";

type Reader = (index: number) => SqlValue;

/** The counts that stand for an infinite date and an infinite timestamp. */
const [ENDLESS_DAYS, ENDLESS_TICKS] = [2 ** 31 - 1, 2n ** 63n - 1n];
/** A time with a zone holds its microseconds above 24 bits, which hold this many seconds less the zone's offset. */
const MAX_OFFSET = 16 * 3600 - 1;

const hex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const littleEndian = (bytes: Uint8Array): bigint => BigInt(`0x${hex(bytes.toReversed())}`);
const signed = (bytes: Uint8Array): bigint => BigInt.asIntN(8 * bytes.length, littleEndian(bytes));

/** DuckDB's types that Arrow lacks, by the names that their fields carry. */
const EXTENSIONS: Readonly<Record<string, (bytes: Uint8Array) => SqlValue>> = {
  hugeint: (bytes) => numeral(signed(bytes)),
  uhugeint: (bytes) => numeral(littleEndian(bytes)),
  // After a header of three bytes comes the magnitude. A negative number has all of its bits inverted.
  bignum: (bytes) =>
    numeral(
      bytes[0] & 0x80
        ? BigInt(`0x${hex(bytes.subarray(3))}`)
        : -BigInt(`0x${hex(bytes.subarray(3).map((byte) => ~byte))}`),
    ),
  // The first byte counts the bits of padding.
  bit: (bytes) => ({
    shown: Array.from(bytes.subarray(1), (byte) => byte.toString(2).padStart(8, "0"))
      .join("")
      .slice(bytes[0]),
  }),
  time_tz(bytes) {
    const [micros, offset] = [littleEndian(bytes.subarray(3)), MAX_OFFSET - Number(littleEndian(bytes.subarray(0, 3)))];
    return { shown: times.getDuckDBTimeStringFromMicrosecondsInDay(micros) + times.getOffsetStringFromSeconds(offset) };
  },
  "arrow.uuid": (bytes) => ({ shown: hex(bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-") }),
};

function extensionOf({ metadata }: Field): string | undefined {
  const name = metadata.get("ARROW:extension:name");
  return name === "arrow.opaque" ? JSON.parse(metadata.get("ARROW:extension:metadata") ?? "{}").type_name : name;
}

function timestamp(ticks: bigint, { unit, timezone }: Timestamp): SqlValue {
  if (ticks === ENDLESS_TICKS || ticks === -ENDLESS_TICKS) return endless(ticks > 0);
  if (unit === TimeUnit.NANOSECOND) return { shown: times.getDuckDBTimestampStringFromNanoseconds(ticks) };
  const micros = ticks * 1000n ** BigInt(TimeUnit.MICROSECOND - unit);
  const offset = timezone ? -new Date().getTimezoneOffset() : undefined;
  return { shown: times.getDuckDBTimestampStringFromMicroseconds(micros, offset) };
}

function nestedReader(data: Data): Reader | undefined {
  const { type, valueOffsets } = data;
  const fields: Field[] = type.children ?? [];
  const parts = fields.map((field, j) => readerOf(field, data.children[j]));
  const between = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, k) => from + k);
  const itemsOf = (i: number): number[] => between(valueOffsets[i], valueOffsets[i + 1]);
  if (DataType.isList(type)) return (i) => list(itemsOf(i).map(parts[0]));
  if (DataType.isFixedSizeList(type))
    return (i) => list(between(i * type.listSize, (i + 1) * type.listSize).map(parts[0]));
  if (DataType.isUnion(type)) return (i) => member(parts[type.typeIdToChildIndex[data.typeIds[i]]](i));
  if (DataType.isMap(type)) {
    const [key, value] = type.children[0].type.children.map((field, j) =>
      readerOf(field, data.children[0].children[j]),
    );
    return (i) => mapping(itemsOf(i).map((k) => [key(k), value(k)]));
  }
  if (!DataType.isStruct(type)) return undefined;
  return (i) =>
    fields[0].name ? mapping(parts.map((part, j) => [fields[j].name, part(i)])) : tuple(parts.map((part) => part(i)));
}

function flatReader(field: Field, data: Data): Reader {
  const [{ type, values }, vector, extension] = [data, makeVector(data), extensionOf(field) ?? ""];
  const bytesAt = (i: number): Uint8Array => new Uint8Array(values.buffer, values.byteOffset + 16 * i, 16);
  // This release of DuckDB declares a byte for each flag, but packs them as bits.
  if (extension === "arrow.bool8") return (i) => (values[i >> 3] & (1 << (i & 7))) !== 0;
  if (Object.hasOwn(EXTENSIONS, extension)) return (i) => EXTENSIONS[extension](vector.get(i));
  if (DataType.isBinary(type)) return (i) => ({ shown: stringFromBlob(vector.get(i)) });
  if (DataType.isDecimal(type)) return (i) => numeral(stringFromDecimal(signed(bytesAt(i)), type.scale));
  if (DataType.isTimestamp(type)) return (i) => timestamp(values[i], type);
  if (DataType.isTime(type)) return (i) => ({ shown: times.getDuckDBTimeStringFromMicrosecondsInDay(values[i]) });
  if (DataType.isDate(type))
    return (i) =>
      Math.abs(values[i]) === ENDLESS_DAYS
        ? endless(values[i] > 0)
        : { shown: times.getDuckDBDateStringFromDays(values[i]) };
  if (DataType.isInterval(type))
    return (i) => ({
      shown: times.getDuckDBIntervalString(values[4 * i], values[4 * i + 1], signed(bytesAt(i).subarray(8)) / 1000n),
    });
  if (DataType.isInt(type) && type.bitWidth === 64) return (i) => numeral(values[i]);
  return (i) => vector.get(i);
}

function readerOf(field: Field, data: Data): Reader {
  const read = nestedReader(data) ?? flatReader(field, data);
  return (i) => (data.getValid(i) ? read(i) : null);
}

/** `table` must come straight from DuckDB, opened with `arrowLosslessConversion`. */
export function answerOf({ schema: { fields }, batches }: Table): Answer {
  const names = distinctNames(fields.map(({ name }) => name));
  const rows = batches.flatMap(({ data, numRows }) => {
    const readers = numRows === 0 ? [] : fields.map((field, j) => readerOf(field, data.children[j]));
    return Array.from({ length: numRows }, (_, i) =>
      Object.fromEntries(names.map((name, j) => [name, cellOfValue(readers[j](i))])),
    );
  });
  return { names, rows };
}
