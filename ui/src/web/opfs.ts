// What a worker can do with a file without waiting. TypeScript's types for pages lack it.

export interface OpenFile {
  getSize(): number;
  truncate(bytes: number): void;
  read(into: Uint8Array, place: { at: number }): number;
  write(bytes: Uint8Array, place: { at: number }): number;
  flush(): void;
  close(): void;
}

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

declare const FileSystemSyncAccessHandle: { prototype: OpenFile };

/**
 * In a private window, Chromium answers a write that finds no space with an error's number in place of the count.
 * This has it throw, as other browsers do, so that SQLite can tell a full disk from a broken one.
 */
export function throwWhenFull(): void {
  const { prototype } = FileSystemSyncAccessHandle;
  const write = Reflect.get(prototype, "write");
  prototype.write = function (bytes, place): number {
    if (write.call(this, bytes, place) === bytes.length) return bytes.length;
    throw new DOMException("A file was written in part.", "QuotaExceededError");
  };
}

export const openNow = (file: FileSystemFileHandle): Promise<OpenFile> =>
  (file as unknown as { createSyncAccessHandle(): Promise<OpenFile> }).createSyncAccessHandle();

export const readNow = (blob: Blob): Uint8Array =>
  new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

export function filesIn(folder: FileSystemDirectoryHandle): AsyncIterable<FileSystemFileHandle> {
  return (folder as unknown as { values(): AsyncIterable<FileSystemFileHandle> }).values();
}
