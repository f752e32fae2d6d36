// What a worker can do with a file without waiting. TypeScript's types for pages lack it.

export interface OpenFile {
  getSize(): number;
  truncate(bytes: number): void;
  write(bytes: Uint8Array, place: { at: number }): number;
  flush(): void;
  close(): void;
}

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export const openNow = (file: FileSystemFileHandle): Promise<OpenFile> =>
  (file as unknown as { createSyncAccessHandle(): Promise<OpenFile> }).createSyncAccessHandle();

export const readNow = (blob: Blob): Uint8Array =>
  new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

export function filesIn(folder: FileSystemDirectoryHandle): AsyncIterable<FileSystemFileHandle> {
  return (folder as unknown as { values(): AsyncIterable<FileSystemFileHandle> }).values();
}
