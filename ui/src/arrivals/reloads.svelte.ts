// What has arrived and is not yet used must survive a reload, which in a browser also restarts Rust. A link
// is kept in the address. A challenge's picture is kept in the tab's own storage, and arrives again from there.
// A challenge's link must outlast the tab and the app too, so Rust saves it until it is told to forget.

import { call, device, receiveFile, type CardId } from "../backend";
import { messages } from "../state/messages.svelte";
import { navigation } from "../state/navigation.svelte";

const CHALLENGE = "photoslide challenge";
/** A link's page, and where a picture that is picked on it may lead. */
const FOLLOWING_A_LINK = ["challengeLink", "challenge", "brokenChallenge", "setup"];

/** Where storage is refused or full, the player chooses the picture again. */
function tryStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Calls `ended` whenever `holds` stops holding. */
function whenOver(holds: () => boolean, ended: () => void): void {
  const isHolding = $derived(holds());
  $effect(() => (isHolding ? ended : undefined));
}

function forgetLinkOnceLeft(): void {
  let isFollowing = false;
  $effect(() => {
    const name = navigation.screen?.name ?? "";
    if (name === "challengeLink") isFollowing = true;
    if (!isFollowing || FOLLOWING_A_LINK.includes(name)) return;
    isFollowing = false;
    call("forget_challenge_link").catch(messages.report);
  });
}

/** For a component that lasts as long as the page. `isArriving` holds while something waits or is opened. */
export function surviveReloads(isArriving: () => boolean): void {
  const showsOrAwaits = (...screens: string[]): boolean =>
    isArriving() || screens.includes(navigation.screen?.name ?? "");
  whenOver(
    () => showsOrAwaits("join", "challengeLink"),
    () => device.holdLink(null),
  );
  whenOver(
    () => showsOrAwaits("challenge"),
    () => tryStorage((storage) => storage.removeItem(CHALLENGE)),
  );
  forgetLinkOnceLeft();

  const kept = tryStorage((storage) => storage.getItem(CHALLENGE));
  if (!kept) return;
  const jpeg = Uint8Array.from(atob(kept), (byte) => byte.charCodeAt(0));
  receiveFile(new Blob([jpeg])).catch(messages.report);
}

/** Call it once the challenge is on screen. */
export function keepChallenge(card: CardId): void {
  void navigation.after(call("card_file", { card }), (file) =>
    tryStorage((storage) => storage.setItem(CHALLENGE, file)),
  );
}
