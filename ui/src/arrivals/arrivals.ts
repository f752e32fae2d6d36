import { device, type Arrival } from "../backend";
import { navigation, type How } from "../state/navigation.svelte";
import { keepChallenge } from "./reloads.svelte";
import { replying } from "./reply.svelte";

export function showArrival(arrival: Arrival, how: How = "go"): void {
  if (arrival.kind !== "photo") replying.to = null;
  switch (arrival.kind) {
    case "invitation":
      return navigation[how]({ name: "join", link: arrival.link });
    case "photo":
      void device.protectSaves();
      return navigation[how]({ name: "setup", picture: arrival.picture });
    case "challenge":
      navigation[how]({ name: "challenge", challenge: arrival.challenge, card: arrival.card });
      return keepChallenge(arrival.card);
    case "brokenChallenge":
      return navigation[how]({ name: "brokenChallenge", card: arrival.card, fault: arrival.fault });
    case "challengeLink":
      return navigation[how]({ name: "challengeLink", from: arrival.from });
  }
}
