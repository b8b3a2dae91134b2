/** Changes to a file's keys. A file may spell a key in any letter case, and keeps its own spelling. */
export type Keys = Readonly<Record<string, unknown>>;

export const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
const spelling = (keys: Keys, key: string): string => Object.keys(keys).find((own) => plain(own) === plain(key)) ?? key;

export function get(keys: Keys, key: string): unknown {
  return keys[spelling(keys, key)];
}

/** A value of undefined takes its key out. */
export function set(keys: Keys, changes: Keys): Keys {
  return {
    ...keys,
    ...Object.fromEntries(Object.entries(changes).map(([key, value]) => [spelling(keys, key), value])),
  };
}

export function listAt(keys: Keys, key: string): readonly Keys[] {
  return (get(keys, key) as Keys[] | null | undefined) ?? [];
}

export function setItem(keys: Keys, list: string, index: number, changes: Keys): Keys {
  const items = listAt(keys, list);
  return set(keys, { [list]: items.with(index, set(items[index], changes)) });
}

/** The first of `stem`1, `stem`2 and so on that is not taken. */
export function freeName(stem: string, taken: readonly string[]): string {
  let number = 1;
  while (taken.some((name) => plain(name) === plain(stem + number))) number++;
  return stem + number;
}

export const rounded = (value: number, digits: number = 6): number => Number(value.toFixed(digits)) + 0;
