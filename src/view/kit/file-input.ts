import { kept } from "../live/kept.js";
import { announce, type View } from "./dom.js";
import { type DropOptions, type DroppedFile, fileDrop } from "./file-drop.js";

export interface FileInputOptions<T> extends DropOptions {
  /** Turns the file into the input's value. Whatever it throws is shown, and the file before it stays. */
  read(file: DroppedFile): T | Promise<T>;
}

export interface FileInput<T> extends View<T | null> {
  /** Says whether the page is using the file. Pass false when the reader picks another source; the file stays. */
  setInUse(inUse: boolean): void;
}

/**
 * A place to drop or choose one file, which is kept under `key` across a reload. Its value is what `read` made of the
 * file, or null when there is none: Framework would wait for ever on an input whose value is undefined.
 *
 * @example
 * const input = await fileInput("log", { label: "Your log", accept: ".csv", read: (file) => file.text() });
 */
export async function fileInput<T>(key: string, { read, ...options }: FileInputOptions<T>): Promise<FileInput<T>> {
  const slot = await kept<File | undefined>(`file ${key}`, undefined);
  let name: string | undefined;

  function setInUse(inUse: boolean): void {
    drop.show(name === undefined ? undefined : { name, inUse, remove: () => void hold() });
  }

  async function hold(file?: File, value?: T): Promise<void> {
    [name, input.value] = [file?.name, value ?? null];
    setInUse(true);
    announce(input);
    await slot.set(file);
  }

  const drop = fileDrop({
    ...options,
    // A copy is kept, since the file on disk may change or go.
    take: async (file) => hold(new File([file.bytes as BlobPart], file.name), await read(file)),
  });
  const input: FileInput<T> = Object.assign(drop, { value: null, setInUse });
  if (slot.value) await drop.open([slot.value]);
  return input;
}
