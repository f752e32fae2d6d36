import { device, type Arrival } from "../backend";
import { navigation } from "../state/navigation.svelte";
import { keepChallenge } from "./reloads.svelte";
import { replying } from "./reply.svelte";

export function showArrival(arrival: Arrival): void {
  if (arrival.kind !== "photo") replying.to = null;
  switch (arrival.kind) {
    case "invitation":
      return navigation.go({ name: "join", link: arrival.link });
    case "photo":
      void device.protectSaves();
      return navigation.go({ name: "setup", picture: arrival.picture });
    case "challenge":
      navigation.go({ name: "challenge", challenge: arrival.challenge, card: arrival.card });
      return keepChallenge(arrival.card);
    case "brokenChallenge":
      return navigation.go({ name: "brokenChallenge", card: arrival.card, fault: arrival.fault });
    case "challengeLink":
      return navigation.go({ name: "challengeLink" });
  }
}
