// The game's sounds, made of a few sine waves each. All the notes are from one pentatonic scale, so sounds
// that overlap in quick play never clash.

export type Sound = "slide" | "row" | "count" | "go" | "win";

interface Note {
  hertz: number;
  /** The pitch that it falls to. A quick fall is heard as a knock. */
  fallsTo?: number;
  /** Seconds after the sound begins. */
  at: number;
  seconds: number;
  volume: number;
}

const [C5, E5, G5, C6] = [523.25, 659.25, 783.99, 1046.5];

/** A note with a quiet, shorter octave above it, like a struck bar. */
function chime(hertz: number, at: number, seconds: number): Note[] {
  return [
    { hertz, at, seconds, volume: 0.13 },
    { hertz: hertz * 2, at, seconds: seconds / 2, volume: 0.025 },
  ];
}

const NOTES: Record<Sound, Note[]> = {
  slide: [{ hertz: 520, fallsTo: 260, at: 0, seconds: 0.07, volume: 0.16 }],
  row: [...chime(E5, 0, 0.3), ...chime(G5, 0.09, 0.45)],
  count: chime(C5, 0, 0.25),
  go: chime(C6, 0, 0.6),
  win: [...chime(C5, 0, 0.5), ...chime(E5, 0.11, 0.5), ...chime(G5, 0.22, 0.6), ...chime(C6, 0.36, 1.3)],
};

/** A wave that starts at full height clicks. */
const ATTACK_SECONDS = 0.006;
const SILENCE = 0.0001;
/** An open output keeps the device's audio powered, even when it is silent. */
const IDLE_MS = 30_000;

let output: AudioContext | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Browsers open the output only during a tap, so a tap calls this ahead of the sounds that follow none. */
export function wakeSound(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return undefined;
  const context = (output ??= new AudioContext());
  // A device with no sound plays on without it.
  if (context.state !== "running") context.resume().catch(() => undefined);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => void context.suspend().catch(() => undefined), IDLE_MS);
  return context;
}

export function playSound(sound: Sound): void {
  const context = wakeSound();
  if (context) NOTES[sound].forEach((note) => strike(context, note));
}

function strike(context: AudioContext, { hertz, fallsTo, at, seconds, volume }: Note): void {
  const start = context.currentTime + at;
  const end = start + seconds;
  const wave = context.createOscillator();
  wave.frequency.setValueAtTime(hertz, start);
  if (fallsTo) wave.frequency.exponentialRampToValueAtTime(fallsTo, end);
  const loudness = context.createGain();
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  loudness.gain.exponentialRampToValueAtTime(SILENCE, end);
  wave.connect(loudness).connect(context.destination);
  wave.start(start);
  wave.stop(end);
}
