import { createSubscriber } from "svelte/reactivity";
import { localDate } from "./dates";

/** No event tells of a new time zone, and a timer set for midnight is late after the phone has slept. */
const CHECK_MS = 1000;

const follow = createSubscriber((update) => {
  let date = localDate(new Date());
  const timer = setInterval(() => {
    const now = localDate(new Date());
    if (now !== date) update();
    date = now;
  }, CHECK_MS);
  return () => clearInterval(timer);
});

/** The local date. Reading it makes a component follow midnight and a change of time zone. */
export function today(): string {
  follow();
  return localDate(new Date());
}
