// The folder of pictures, as src-tauri/crates/web/src/pictures.rs uses it. No file stays open.

import pLimit from "p-limit";
import { filesIn, openNow, readNow } from "./opfs";

const FOLDER = "pictures";
const ENDING = ".jpg";

const isAbsent = (error: unknown): boolean => error instanceof DOMException && error.name === "NotFoundError";

function unlessAbsent(error: unknown): undefined {
  if (!isAbsent(error)) throw error;
}

export class PictureFiles {
  #site: FileSystemDirectoryHandle | undefined;
  /** A `File` can be read without waiting. */
  #files = new Map<string, File>();
  readonly #queue = pLimit(1);

  open(site: FileSystemDirectoryHandle): Promise<void> {
    return this.#queue(async () => {
      const folder = await site.getDirectoryHandle(FOLDER).catch(unlessAbsent);
      const reading: Promise<File>[] = [];
      if (folder) for await (const file of filesIn(folder)) reading.push(file.getFile());
      const files = await Promise.all(reading);
      this.#files = new Map(files.map((file) => [file.name.slice(0, -ENDING.length), file]));
      this.#site = site;
    });
  }

  ids(): string[] {
    return [...this.#files.keys()];
  }

  read(id: string): Uint8Array | undefined {
    const file = this.#files.get(id);
    return file && readNow(file);
  }

  write(id: string, jpeg: Uint8Array): Promise<void> {
    return this.#queue(async () => {
      const folder = await this.#site!.getDirectoryHandle(FOLDER, { create: true });
      const handle = await folder.getFileHandle(id + ENDING, { create: true });
      const file = await openNow(handle);
      try {
        file.truncate(jpeg.length);
        file.write(jpeg, { at: 0 });
        file.flush();
      } finally {
        file.close();
        this.#files.set(id, await handle.getFile());
      }
    });
  }

  /** One that cannot be removed now stays among the `ids`, and the store asks again. */
  remove(id: string): void {
    this.#queue(async () => {
      const folder = await this.#site?.getDirectoryHandle(FOLDER).catch(unlessAbsent);
      await folder?.removeEntry(id + ENDING).catch(unlessAbsent);
      this.#files.delete(id);
    }).catch(console.warn);
  }

  /** Settles once every write and removal so far has ended. */
  settled(): Promise<void> {
    return this.#queue(() => undefined);
  }
}
