import { device, type Fault } from "../backend";
import { describe, t } from "../text/index.svelte";

/** A fault in words, with advice that can be followed on this platform. */
export function explain(fault: Fault): string {
  const forSite: Partial<Record<Fault["code"], string>> = t().siteFaults;
  return (device.isInstalled() ? undefined : forSite[fault.code]) ?? describe(fault);
}
