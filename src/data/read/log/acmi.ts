/** Tacview's own text format, ACMI 2, in which each line gives only what changed for one object. */

export function isAcmi(text: string): boolean {
  return /^\uFEFF?FileType=text\/acmi\/tacview/.test(text);
}

/** The same recording as CSV, line for line, so that messages name the right line. */
export function acmiAsCsv(text: string): string {
  const reference = { Longitude: 0, Latitude: 0 };
  const objects = new Map<string, string[]>();
  let time = "0";
  const rows = text.split(/\r?\n/).map((line) => {
    if (line.startsWith("#")) time = line.slice(1).trim();
    for (const [, axis, value] of line.startsWith("0,")
      ? line.matchAll(/,Reference(Longitude|Latitude)=([^,]+)/g)
      : []) {
      reference[axis as keyof typeof reference] = Number(value);
    }
    const [, id, transform] = /^([\da-f]+),(?:.*,)?T=([^,]*)/i.exec(line) ?? [];
    if (transform === undefined) return "";
    const changes = transform.split("|");
    const state = objects.get(id) ?? ["0", "0", "", "", "", ""];
    // Roll, pitch and yaw follow the altitude, except in a transform of five values, which has flat coordinates there.
    changes.slice(0, changes.length === 5 ? 3 : 6).forEach((change, i) => (state[i] = change || state[i]));
    objects.set(id, state);
    const place = [reference.Longitude + Number(state[0]), reference.Latitude + Number(state[1])];
    return [time, id, ...place, ...state.slice(2)].join(",");
  });
  return rows.with(0, "Time (s),Object,Longitude,Latitude,Altitude (m),Roll (deg),Pitch (deg),Yaw (deg)").join("\n");
}
