import { call, type Arrival, type PickId } from "../backend";
import { messages } from "../state/messages.svelte";
import { navigation } from "../state/navigation.svelte";
import { keepChallenge } from "./reloads.svelte";
import { replying } from "./reply.svelte";

export function showArrival(arrival: Arrival): void {
  if (arrival.kind !== "photo") replying.to = null;
  switch (arrival.kind) {
    case "invitation":
      return navigation.go({ name: "join", link: arrival.link });
    case "photo":
      return navigation.go({ name: "setup", source: { pick: arrival.pick } });
    case "challenge":
      navigation.go({ name: "challenge", challenge: arrival.challenge, card: arrival.card });
      return keepChallenge(arrival.card);
    case "brokenChallenge":
      return navigation.go({ name: "brokenChallenge", pick: arrival.pick, fault: arrival.fault });
    case "challengeLink":
      return navigation.go({ name: "challengeLink" });
  }
}

/** Rust would otherwise offer the pick again at the next launch. */
export function discardPick(pick: PickId | null): void {
  if (pick !== null) call("discard_pick", { pick }).catch(messages.report);
}

/** For an arrival that the player no longer waits for. */
export function discardArrival(arrival: Arrival | null): void {
  if (arrival && "pick" in arrival) discardPick(arrival.pick);
}
