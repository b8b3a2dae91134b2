/** Changes to a thruster that its gimbal must follow. They are the same for ships and vehicles. */
import { freeName, get, type Keys, listAt, plain, set, setItem } from "./keys.js";
import type { Field, Layout } from "./layout.js";

const [NONE, NEW] = ["(none)", "(a new gimbal)"];
const FIRST_RANGE = 15;

const membersOf = (gimbal: Keys): string[] => [get(gimbal, "members")].flat().map(String);
const holds = (gimbal: Keys, name: string): boolean =>
  membersOf(gimbal).some((member) => plain(member) === plain(name));

/** A gimbal that is left with no members goes. */
function withMembers(data: Keys, change: (members: string[], gimbal: Keys) => string[], more: Keys[] = []): Keys {
  const kept = listAt(data, "gimbals").flatMap((gimbal) => {
    const members = change(membersOf(gimbal), gimbal);
    return members.length === 0 ? [] : members.join() === membersOf(gimbal).join() ? gimbal : set(gimbal, { members });
  });
  return set(data, { gimbals: kept.length + more.length > 0 ? [...kept, ...more] : undefined });
}

const without = (members: string[], name: string): string[] =>
  members.filter((member) => plain(member) !== plain(name));

export function removed(data: Keys, { list, thrusters }: Layout, index: number): Keys {
  // A thruster with no name goes by its place in the list, which is about to change.
  const named = listAt(data, list).map((item, i) =>
    i > index && !get(item, "name") ? set(item, { name: thrusters[i].name }) : item,
  );
  return withMembers(set(data, { [list]: named.toSpliced(index, 1) }), (members) =>
    without(members, thrusters[index].name),
  );
}

export function nameField(data: Keys, { list, thrusters }: Layout, index: number): Field {
  const old = thrusters[index].name;
  const renamed = (name: string): Keys =>
    withMembers(setItem(data, list, index, { name }), (members) =>
      members.map((one) => (plain(one) === plain(old) ? name : one)),
    );
  return { label: "Name", value: old, set: renamed };
}

export function gimbalFields(data: Keys, { thrusters }: Layout, index: number): Field[] {
  const [{ name }, gimbals] = [thrusters[index], listAt(data, "gimbals")];
  const names = gimbals.map((gimbal) => String(get(gimbal, "name")));
  const own = gimbals.findIndex((gimbal) => holds(gimbal, name));
  const mounted = (chosen: string): Keys => {
    const fresh = {
      name: freeName("gimbal", [...names, ...thrusters.map((one) => one.name)]),
      members: [name],
      range: FIRST_RANGE,
    };
    const change = (members: string[], gimbal: Keys): string[] => [
      ...without(members, name),
      ...(String(get(gimbal, "name")) === chosen ? [name] : []),
    ];
    return withMembers(data, change, chosen === NEW ? [fresh] : []);
  };
  const choice = { label: "Gimbal", value: names[own] ?? NONE, options: [NONE, ...names, NEW], set: mounted };
  if (own < 0) return [choice];
  // A range may be a pair, and either key may be left out, so these are typed as text.
  const typed = (key: string, label: string): Field => ({
    label,
    value: [get(gimbals[own], key) ?? []].flat().join(", "),
    set(text: string): Keys {
      const values = text
        .split(",")
        .map((part) => (part.trim() === "" || Number.isNaN(Number(part)) ? part : Number(part)));
      return setItem(data, "gimbals", own, {
        [key]: text.trim() === "" ? undefined : values.length > 1 ? values : values[0],
      });
    },
  });
  return [choice, typed("range", "Its range (° either way)"), typed("rate", "Its rate (°/s)")];
}
