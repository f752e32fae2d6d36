import { messages } from "../state/messages.svelte";
import { navigation } from "../state/navigation.svelte";
import { call, type Arrival } from "../backend";
import { replying } from "./reply.svelte";

export function show(arrival: Arrival): void {
  if (arrival.kind !== "photo") replying.to = null;
  switch (arrival.kind) {
    case "invitation":
      return navigation.go({ name: "join", link: arrival.link });
    case "photo":
      return navigation.go({ name: "setup", source: { pick: arrival.pick } });
    case "challenge":
      return navigation.go({ name: "challenge", challenge: arrival.challenge, card: arrival.card });
    case "brokenChallenge":
      return navigation.go({ name: "brokenChallenge", pick: arrival.pick, fault: arrival.fault });
    case "challengeLink":
      return navigation.go({ name: "challengeLink" });
  }
}

/** Rust would otherwise offer the pick again at the next launch. */
export function discard(pick: number | null): void {
  if (pick !== null) call("discard_pick", { pick }).catch(messages.report);
}

/** Shows a photo from the gallery: a challenge as one, and any other in set-up. */
export function openPick(pick: number): Promise<void> {
  return navigation.after(call("recognise_pick", { pick }), show, () => discard(pick));
}
