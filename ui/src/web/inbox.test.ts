import { expect, test } from "vitest";
import { Inbox } from "./inbox";
import type { OpenFile } from "./opfs";

class FakeFile implements OpenFile {
  bytes: number[] = [];
  space = Infinity;
  getSize = () => this.bytes.length;
  truncate = (length: number) => void (this.bytes.length = length);
  flush = () => undefined;
  close = () => undefined;

  read(into: Uint8Array, { at }: { at: number }) {
    const bytes = this.bytes.slice(at, at + into.length);
    into.set(bytes);
    return bytes.length;
  }

  write(bytes: Uint8Array, { at }: { at: number }) {
    if (at + bytes.length > this.space) throw new Error("full");
    this.bytes.splice(at, bytes.length, ...bytes);
    return bytes.length;
  }
}

const contents = (inbox: Inbox) => inbox.entries.map((entry) => [entry.id, ...inbox.read(entry)].join());

test("a kill at any byte leaves the pictures that were whole, and no scrap", () => {
  const file = new FakeFile();
  const inbox = new Inbox(file);
  inbox.add("a", Uint8Array.of(1, 2));
  const first = file.getSize();
  inbox.add("b", Uint8Array.of(3, 4, 5));
  expect(contents(new Inbox(file))).toEqual(["a,1,2", "b,3,4,5"]);
  for (let cut = first; cut < file.getSize(); cut++) {
    const killed = Object.assign(new FakeFile(), { bytes: file.bytes.slice(0, cut) });
    expect([contents(new Inbox(killed)), killed.getSize()]).toEqual([["a,1,2"], first]);
  }
});

test("a picture that does not fit leaves nothing, and the space of those that are done comes back", () => {
  const file = Object.assign(new FakeFile(), { space: 300 });
  const inbox = new Inbox(file);
  inbox.add("a", Uint8Array.of(1));
  expect(() => inbox.add("a", new Uint8Array(100))).toThrow("full");
  expect(contents(inbox)).toEqual(["a,1"]);
  inbox.drop("a");
  inbox.shrink();
  expect(file.getSize()).toBe(0);
});
