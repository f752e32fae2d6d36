import BrokenScreen from "./BrokenScreen.svelte";
import LinkScreen from "./LinkScreen.svelte";
import ReceivedScreen from "./ReceivedScreen.svelte";

export const screens = {
  brokenChallenge: BrokenScreen,
  challenge: ReceivedScreen,
  challengeLink: LinkScreen,
};
