/** PX4's flight log. One file is a vehicle, a flight to measure, and a history of demands. */
import { InputError } from "../../../sim/probe/input-error.js";
import { type Content, type Format, hasMark } from "../format.js";
import { readPx4 } from "../px4/airframe.js";
import { loggedDemands } from "./demands.js";
import { flightTable } from "./flight.js";
import { MAGIC, readUlog } from "./messages.js";
import { parameterText } from "./parameter-text.js";

function binary(content: Content, path: string): Uint8Array {
  if (typeof content !== "string") return content;
  throw new InputError(`${path}: a ULog file is binary, so give its bytes and not its text`);
}

const vehicleText = (content: Content, path: string): string => parameterText(readUlog(path, binary(content, path)));

export const ulog: Format = {
  name: "a PX4 flight log (ULog)",
  recognises: (bytes) => hasMark(bytes, MAGIC),
  read: {
    vehicleText,
    vehicle: (content, path) => readPx4(path, vehicleText(content, path)),
    demands: (content, path, vehicle, compile) => loggedDemands(path, binary(content, path), vehicle, compile),
    log: (content, path) => flightTable(path, binary(content, path)),
  },
  advice: 'Give it as it is to "wrenchbench measure", or to "wrenchbench allocate" as the vehicle or the demands',
};
