import type { System } from "../backend";

/** Where the page is running, as told at launch. */
class Platform {
  system: System = $state("desktop");
  /** The address of the browser version, if this build knows one. */
  site: string | null = $state(null);

  /** Whether this is the phone or tablet app, which has the plugins behind `device`. */
  get isPhone(): boolean {
    return this.system === "android" || this.system === "ios";
  }
}

export const platform = new Platform();
