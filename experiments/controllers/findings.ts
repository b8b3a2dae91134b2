/** Every number and verdict on the page that sets the mixer, the proposed allocator and turn-first side by side. */
export * from "./findings/fleet.js";
export * from "./findings/flights.js";
export * from "./findings/joins.js";
export * from "./findings/races.js";
export * from "./findings/weights.js";
