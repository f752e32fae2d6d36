/** The JPEG with the day on which it was taken, as EXIF's DateTimeOriginal. `day` is like `2027-01-31`. */
export function dated(jpeg: Blob, day: string): Blob {
  const words = (...values: number[]): BlobPart =>
    new Uint8Array(values.flatMap((value) => [value >> 8, value & 0xff]));
  // One entry (its tag, type, count and where its value is), and no next directory.
  const directory = (tag: number, type: number, count: number, at: number): BlobPart =>
    words(1, tag, type, 0, count, 0, at, 0, 0);
  const [LONG, TEXT] = [4, 2];
  const segment = [
    words(0xffe1, 72),
    "Exif\0\0MM",
    words(42, 0, 8),
    directory(0x8769, LONG, 1, 26),
    directory(0x9003, TEXT, 20, 44),
    `${day.replace(/-/g, ":")} 12:00:00\0`,
  ];
  return new Blob([jpeg.slice(0, 2), ...segment, jpeg.slice(2)], { type: jpeg.type });
}
