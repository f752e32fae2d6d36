// System packages: installed on Debian and Ubuntu, named elsewhere.

import { failIfMissing } from "../failure";
import { isOnPath, run } from "../programs";

export interface SystemPackage {
  /** What it is, for someone whose system calls the package something else. */
  name: string;
  debian: string;
  isPresent: () => boolean;
}

export function installSystemPackages(wanted: SystemPackage[]): void {
  const absent = (): SystemPackage[] => [...new Set(wanted)].filter(({ isPresent }) => !isPresent());
  const names = absent().map(({ debian }) => debian);
  if (names.length === 0) return;

  const isRoot = process.getuid?.() === 0;
  if (isOnPath("apt-get") && (isRoot || isOnPath("sudo"))) {
    console.log(`Installing system packages: ${names.join(" ")}`);
    // sudo drops the caller's variables, so this one is set on its far side.
    const apt = (args: string[]): void =>
      run(isRoot ? "env" : "sudo", ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
    apt(["update"]);
    apt(["install", "--yes", "--no-install-recommends", ...names]);
  }
  failIfMissing(absent().map(({ name, debian }) => ({ name, howToGet: `Debian's package is ${debian}` })));
}
