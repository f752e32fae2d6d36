// Reads a QR code with the web view's own camera. The page takes the frames, and Rust finds the code.

import { call } from "../backend";
import { problemOf, type CameraProblem } from "../camera/problem";

export type Scan = { code: string } | { problem: CameraProblem } | "cancelled";

/** Enough for the longest invitation at half the frame's width, and about 50 KB as a JPEG. */
const CAMERA_SIDE = 720;
const PAUSE_MS = 120;
/** A camera can open and never give a picture. This many turns with no frame read end the scan. */
const MOST_IDLE_TURNS = 50;

/** Shows the camera in `video` until there is a code or a problem, or `stop` is signalled. */
export async function scan(video: HTMLVideoElement, stop: AbortSignal): Promise<Scan> {
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } },
    });
    video.srcObject = stream;
    return await lookForCode(video, stream, stop);
  } catch (error) {
    return { problem: problemOf(error) };
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}

async function lookForCode(video: HTMLVideoElement, stream: MediaStream, stop: AbortSignal): Promise<Scan> {
  const canvas = document.createElement("canvas");
  let idleTurns = 0;
  while (!stop.aborted) {
    if (!stream.active || idleTurns > MOST_IDLE_TURNS) return { problem: "failed" };
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (document.hidden) continue;
    idleTurns += 1;
    if (video.readyState < video.HAVE_CURRENT_DATA) continue;
    const code = await call("read_code", { jpeg: middleOf(video, canvas) }).catch(() => undefined);
    if (typeof code === "string") return { code };
    if (code === null) idleTurns = 0;
  }
  return "cancelled";
}

/** The square that the player sees, as a JPEG in base64: Android's web view cannot send raw bytes. */
function middleOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): string {
  const side = Math.min(video.videoWidth, video.videoHeight);
  const left = (video.videoWidth - side) / 2;
  const top = (video.videoHeight - side) / 2;
  canvas.width = Math.min(side, CAMERA_SIDE);
  canvas.height = canvas.width;
  canvas.getContext("2d")?.drawImage(video, left, top, side, side, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.8).split(",")[1] ?? "";
}
