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

/** The sound as samples from -1 to 1, at `rate` a second. */
export function samplesOf(sound: Sound, rate: number): Float32Array {
  const notes = NOTES[sound];
  const samples = new Float32Array(
    Math.ceil(Math.max(...notes.map(({ at, seconds }) => at + seconds)) * rate),
  );
  for (const note of notes) strike(note, samples, rate);
  return samples;
}

/** Pitch and loudness each fall by a fixed share from one sample to the next. */
function strike(
  { hertz, fallsTo = hertz, at, seconds, volume }: Note,
  samples: Float32Array,
  rate: number,
): void {
  const [first, length] = [Math.floor(at * rate), Math.floor(seconds * rate)];
  const attack = Math.ceil(ATTACK_SECONDS * rate);
  const fall = (fallsTo / hertz) ** (1 / length);
  const fade = (SILENCE / volume) ** (1 / (length - attack));
  let phase = 0;
  let turn = (2 * Math.PI * hertz) / rate;
  let loudness = 0;
  for (let index = 0; index < length; index++) {
    loudness = index <= attack ? (volume * index) / attack : loudness * fade;
    samples[first + index] = (samples[first + index] ?? 0) + loudness * Math.sin(phase);
    phase += turn;
    turn *= fall;
  }
}
