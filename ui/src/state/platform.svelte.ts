import type { Foreseen, System } from "../backend";
import { HAS_APP, SITE } from "./build";

/** What the device can do, as told at launch. Nothing else in the page asks for a system by name. */
class Platform {
  #system: System = $state("desktop");
  readonly #isPhone = $derived(this.#system === "android" || this.#system === "ios");
  readonly #isBrowser = $derived(this.#system === "web");

  readonly hasBackButton = $derived(this.#system === "android" || this.#isBrowser);
  /** Chrome on a desktop has the function, and nothing to shake. */
  readonly canVibrate = $derived(
    this.#isPhone || (this.#isBrowser && "vibrate" in navigator && navigator.maxTouchPoints > 0),
  );
  readonly canOpenSettings = $derived(this.#isPhone);
  readonly canShare = $derived(this.#isPhone || (this.#isBrowser && "canShare" in navigator));
  /** Chromium refuses a larger share, though it says that it can. */
  readonly mostShared = $derived(this.#isBrowser && !navigator.vendor.startsWith("Apple") ? 10 : Infinity);
  /** iOS's share sheet has a Save of its own. */
  readonly canSavePicture = $derived(this.#system !== "ios");
  /** A browser does not say whether a download or a share came to anything. In a chat app's, it often does not. */
  readonly confirmsSaving = $derived(!this.#isBrowser);
  /** A browser has no camera to offer unless it is on https. */
  readonly canScan = $derived(this.#isPhone || (this.#isBrowser && "mediaDevices" in navigator));
  /** Whether a picture can be pasted or dropped on the page. */
  readonly takesFiles = $derived(!this.#isPhone);
  /** Whether a button can paste one. Firefox came to it late. */
  readonly canReadClipboard = $derived(
    this.#isBrowser && "clipboard" in navigator && "read" in navigator.clipboard,
  );
  /** A browser may clear what a site has saved. */
  readonly mayLoseSaves = $derived(this.#isBrowser);
  /** A browser reaches other players only through a relay. */
  readonly canUseLocalNetwork = $derived(!this.#isBrowser);
  /** iOS does not say that the local network was refused: the host just seems not to answer. */
  readonly hidesNetworkRefusal = $derived(this.#system === "ios");
  /** Whether an invitation can be handed on to the installed app. */
  readonly canOpenApp = $derived(this.#isBrowser && HAS_APP);
  /** Where an invitation leads, if not to the app. A site that was built with no address has its own. */
  readonly invitationSite = $derived(SITE ?? (this.#isBrowser ? location.origin + location.pathname : null));

  load({ system }: Foreseen): void {
    this.#system = system;
  }
}

export const platform = new Platform();
