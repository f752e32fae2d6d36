import type { Screen } from "../app/screens";
import type { Arrival } from "../backend";

/** The screens that belong to each kind of arrival. It is finished once the player is on any other. */
export const SCREENS_OF: Record<Arrival["kind"], Screen["name"][]> = {
  invitation: ["join"],
  photo: ["setup"],
  challenge: ["challenge"],
  brokenChallenge: ["brokenChallenge", "setup"],
  challengeLink: ["wayIn", "brokenChallenge", "setup"],
  gift: ["gift"],
  whose: ["whose"],
};

/** Whether it is a card that can be played. Nothing then leads back to how to bring one in. */
export const isCard = ({ kind }: Arrival): boolean => ["challenge", "gift", "whose"].includes(kind);

export function firstScreenOf(arrival: Arrival): Screen {
  switch (arrival.kind) {
    case "invitation":
      return { name: "join", link: arrival.link };
    case "photo":
      return { name: "setup", picture: arrival.picture };
    case "challenge":
      return { name: "challenge", arrival: arrival.id, challenge: arrival.challenge };
    case "brokenChallenge":
      return { name: "brokenChallenge", arrival: arrival.id, fault: arrival.fault };
    case "challengeLink":
      return { name: "wayIn", from: arrival.from };
    case "gift":
      return { name: "gift", gift: arrival.gift };
    case "whose":
      return {
        name: "whose",
        arrival: arrival.id,
        from: arrival.from,
        setName: arrival.name,
        cards: arrival.cards,
      };
  }
}
