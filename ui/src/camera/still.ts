import { today } from "../daily/today";
import { dated } from "./exif";

/** Rust compresses it again. Higher would be slow on Android, where each byte crosses as a number in JSON. */
const QUALITY = 0.92;

/** What `video` shows now, as a JPEG that was taken today. */
export async function stillOf(video: HTMLVideoElement): Promise<Blob> {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  canvas.getContext("2d")?.drawImage(video, 0, 0);
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  if (!jpeg) throw new Error("the canvas gave no JPEG");
  return dated(jpeg, today());
}
