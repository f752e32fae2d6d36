import { problemOf, type CameraProblem } from "./problem";

/** The most that the album keeps of a photo. A camera gives the nearest that it has, either way up. */
const WANTED = { width: { ideal: 2560 }, height: { ideal: 1920 } };
/** A camera can open and never give a picture. */
const LONGEST_DARK_MS = 6000;

/** The web view's own camera, shown in a video. */
export class Lens {
  state: "opening" | "showing" | CameraProblem = $state("opening");
  facesPlayer = $state(false);
  canSwitch = $state(false);

  /** Turns it on, and gives the function that turns it off. */
  open(video: HTMLVideoElement, facingMode: "user" | "environment"): () => void {
    const closing = new AbortController();
    this.state = "opening";
    this.#show(video, facingMode, closing.signal).catch((error: unknown) => {
      if (!closing.signal.aborted) this.state = problemOf(error);
    });
    return () => closing.abort();
  }

  async #show(video: HTMLVideoElement, facingMode: string, closed: AbortSignal): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode, ...WANTED } });
    const track = stream.getVideoTracks()[0]!;
    // The system's question may have been answered after the player left.
    if (closed.aborted) return track.stop();

    const fail = (): void => {
      track.stop();
      this.state = "failed";
    };
    const dark = setTimeout(fail, LONGEST_DARK_MS);
    track.onended = fail;
    video.onloadeddata = () => {
      clearTimeout(dark);
      this.state = "showing";
    };
    closed.onabort = () => {
      clearTimeout(dark);
      track.onended = video.onloadeddata = null;
      track.stop();
    };
    video.srcObject = stream;
    this.facesPlayer = track.getSettings().facingMode === "user";

    const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
    this.canSwitch = devices.filter(({ kind }) => kind === "videoinput").length > 1;
  }
}
