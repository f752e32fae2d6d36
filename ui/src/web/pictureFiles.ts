// The folder of pictures, as src-tauri/crates/web/src/pictures.rs uses it. Each is a file of its own, so damage to one costs no
// other, and deleting it leaves no scrap.

import pLimit from "p-limit";
import { Inbox } from "./inbox";
import { filesIn, openNow, readNow } from "./opfs";

const FOLDER = "pictures";
const INBOX = "inbox";
const ENDING = ".jpg";

/** For `catch`: passes over one kind of error. */
const unless =
  (name: string) =>
  (error: unknown): undefined => {
    if (!(error instanceof DOMException && error.name === name)) throw error;
  };
const unlessAbsent = unless("NotFoundError");

export class PictureFiles {
  /** `undefined` where the game is played from memory. */
  #site: FileSystemDirectoryHandle | undefined;
  #inbox: Inbox | undefined;
  /** A `Blob` can be read without waiting. */
  #files = new Map<string, Blob>();
  /** Those that the migration had no space for, and will bring again. */
  readonly #unmoved = new Set<string>();
  readonly #unwanted = new Set<string>();
  readonly #queue = pLimit(1);

  async open(site: FileSystemDirectoryHandle): Promise<void> {
    await this.#queue(async () => {
      // With no space for it, what is saved can still be opened.
      const inbox = await site
        .getFileHandle(INBOX, { create: true })
        .then(openNow)
        .catch(unless("QuotaExceededError"));
      this.#inbox = inbox && new Inbox(inbox);
      const folder = await site.getDirectoryHandle(FOLDER).catch(unlessAbsent);
      const reading: Promise<File>[] = [];
      if (folder) for await (const file of filesIn(folder)) reading.push(file.getFile());
      const files = await Promise.all(reading);
      this.#files = new Map(files.map((file) => [file.name.slice(0, -ENDING.length), file]));
      this.#site = site;
      this.#unmoved.clear();
      this.#unwanted.clear();
    });
    this.#tidy();
  }

  close(): void {
    this.#inbox?.close();
    this.#inbox = undefined;
  }

  /** One that cannot be removed now stays among these, and the store asks again. */
  ids(): string[] {
    const waiting = this.#inbox?.entries.map(({ id }) => id) ?? [];
    return [...new Set([...this.#files.keys(), ...this.#unmoved, ...waiting])];
  }

  read(id: string): Uint8Array | undefined {
    const entry = this.#inbox?.entries.find((entry) => entry.id === id && !entry.isDone);
    const file = this.#files.get(id);
    return entry ? this.#inbox?.read(entry) : file && readNow(file);
  }

  /** `jpeg` lies in the module's memory, and is copied. */
  write(id: string, jpeg: Uint8Array<ArrayBuffer>): void {
    if (this.#inbox) this.#inbox.add(id, jpeg);
    else if (this.#site) throw new DOMException("There is no inbox.", "QuotaExceededError");
    else this.#files.set(id, new Blob([jpeg]));
    this.#unwanted.delete(id);
    this.#tidy();
  }

  remove(id: string): void {
    this.#inbox?.drop(id);
    this.#unwanted.add(id);
    this.#tidy();
  }

  /** Takes a picture from the migration, and gives whether it has its file. If not, it is held in memory. */
  async adopt(id: string, jpeg: Uint8Array<ArrayBuffer>): Promise<boolean> {
    return this.#queue(() => this.#save(id, jpeg)).then(
      () => true,
      () => {
        this.#files.set(id, new Blob([jpeg]));
        this.#unmoved.add(id);
        return false;
      },
    );
  }

  /** Settles once every write and removal so far has ended. */
  settled(): Promise<void> {
    return this.#queue(() => undefined);
  }

  /** What cannot move now, as for want of space, is safe where it is until the next try. */
  #tidy(): void {
    this.#queue(async () => {
      for (const id of this.#unwanted) {
        const folder = await this.#site?.getDirectoryHandle(FOLDER).catch(unlessAbsent);
        await folder?.removeEntry(id + ENDING).catch(unlessAbsent);
        if (this.#site || this.#unwanted.has(id)) this.#files.delete(id);
        this.#unwanted.delete(id);
      }
      this.#inbox?.shrink();
      // The last gives its space back at once.
      for (let entry; (entry = this.#inbox?.last); this.#inbox?.shrink()) {
        await this.#save(entry.id, this.#inbox.read(entry));
        entry.isDone = true;
      }
    }).catch(console.warn);
  }

  async #save(id: string, jpeg: Uint8Array): Promise<void> {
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
  }
}
