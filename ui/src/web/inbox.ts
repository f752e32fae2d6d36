// The store writes a picture without waiting, and a browser makes a file only after a wait. So a new picture goes at the
// end of this file, which is always open, and stays there until it has one of its own.
//
// Each is a header, then the JPEG. The header holds its length in decimal, a space, its id, and spaces.

import type { OpenFile } from "./opfs";

const HEADER_BYTES = 128;

export interface Entry {
  id: string;
  at: number;
  length: number;
  /** It has moved, or was deleted. */
  isDone?: boolean;
}

export class Inbox {
  readonly entries: Entry[] = [];

  /** A picture that a kill cut short is dropped. The saves had not yet heard of it. */
  constructor(private readonly file: OpenFile) {
    for (
      const header = new Uint8Array(HEADER_BYTES);
      file.read(header, { at: this.#end }) === HEADER_BYTES;
    ) {
      const [, length, id] = /^(\d+) (\w+) *$/.exec(new TextDecoder().decode(header)) ?? [];
      const entry = { id: id ?? "", at: this.#end + HEADER_BYTES, length: Number(length) };
      if (!id || entry.at + entry.length > file.getSize()) break;
      this.entries.push(entry);
    }
    this.shrink();
  }

  get last(): Entry | undefined {
    return this.entries[this.entries.length - 1];
  }

  get #end(): number {
    return this.last ? this.last.at + this.last.length : 0;
  }

  add(id: string, jpeg: Uint8Array): void {
    const at = this.#end + HEADER_BYTES;
    try {
      this.file.write(new TextEncoder().encode(`${jpeg.length} ${id}`.padEnd(HEADER_BYTES)), {
        at: this.#end,
      });
      this.file.write(jpeg, { at });
      this.file.flush();
      this.drop(id);
      this.entries.push({ id, at, length: jpeg.length });
    } finally {
      this.shrink();
    }
  }

  drop(id: string): void {
    for (const entry of this.entries) entry.isDone ||= entry.id === id;
  }

  read({ at, length }: Entry): Uint8Array {
    const jpeg = new Uint8Array(length);
    this.file.read(jpeg, { at });
    return jpeg;
  }

  /** Gives back the space of those at the end that are done. */
  shrink(): void {
    while (this.last?.isDone) this.entries.pop();
    if (this.file.getSize() > this.#end) this.file.truncate(this.#end);
  }

  close(): void {
    this.file.close();
  }
}
