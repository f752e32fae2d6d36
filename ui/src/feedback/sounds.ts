// The device's sound output.

import { samplesOf, type Sound } from "./waves";

/** An open output keeps the device's audio powered, even when it is silent. */
const IDLE_MS = 30_000;

let output: AudioContext | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
const recordings: Partial<Record<Sound, AudioBuffer>> = {};

/** Browsers open the output only during a tap, so a tap calls this ahead of the sounds that follow none. */
export function wakeSound(): void {
  if (output?.state !== "running") openOutput();
}

export function playSound(sound: Sound): void {
  const context = openOutput();
  if (!context) return;
  const source = context.createBufferSource();
  source.buffer = recordings[sound] ??= record(context, sound);
  source.connect(context.destination);
  source.start();
}

function openOutput(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return undefined;
  const context = (output ??= new AudioContext());
  // A device with no sound plays on without it.
  if (context.state !== "running") context.resume().catch(() => undefined);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => void context.suspend().catch(() => undefined), IDLE_MS);
  return context;
}

function record(context: AudioContext, sound: Sound): AudioBuffer {
  const samples = samplesOf(sound, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}
