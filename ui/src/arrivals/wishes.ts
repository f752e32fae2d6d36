// The files that Rust asks the page for.

import { asFault, call, receiveFile, type Wish } from "../backend";
import { decodeAvif } from "./avif";

/** Dropped files stay on the disk until Rust is ready for each. */
const dropped = new Map<number, File>();

/** One photo arrives as a picked one does. Several go straight into the album. */
export async function receiveFiles(files: File[]): Promise<void> {
  if (files.length === 1) return receiveFile(files[0]!);
  // Random, so that a page that was loaded anew cannot answer with another file.
  const keys = [...crypto.getRandomValues(new Uint32Array(files.length))];
  keys.forEach((key, index) => dropped.set(key, files[index]!));
  await call("add_dropped", { files: keys.map((key) => ({ key, name: dropped.get(key)!.name })) });
}

/** Answers a wish, unless it has been withdrawn by the time the file is ready. */
export async function grant({ id, wanted }: Wish, isOpen: () => boolean): Promise<void> {
  try {
    const file =
      wanted.kind === "dropped" ? await takeDropped(wanted.key) : await decodeAvif(id, wanted.longSide);
    if (isOpen()) await receiveFile(file, id);
  } catch (error) {
    await call("wish_failed", { wish: id, fault: asFault(error) });
  }
}

async function takeDropped(key: number): Promise<Blob> {
  const file = dropped.get(key);
  dropped.delete(key);
  // A folder that was dropped, or a file that has gone since, fails at its first byte.
  const start = await file
    ?.slice(0, 1)
    .arrayBuffer()
    .catch(() => undefined);
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- a fault is not an Error
  if (!file || !start) throw { code: "photoUnreadable", detail: "a dropped file" };
  return file;
}
