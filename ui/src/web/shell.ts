// The page's way to Rust in a browser. The core runs in one worker, and its long tasks in others.

import type { Shell } from "../backend/shell";
import type { Fault } from "../backend/types";
import { openGallery } from "./browser";
import { ask, isLinkWaiting, offerLink, run } from "./connection";
import { fail } from "./fail";
import { answerEarly, endLoading, FIRST_SETTINGS, foreseeLaunch } from "./firstVisit";
import { followHistory } from "./history";
import { openBackupDialog } from "./keeping";
import { Pictures, readyMade } from "./pictures";
import { reloadIfUpdated } from "./reloading";
import { keepForOffline } from "./update";

export * as device from "./device";

async function call(name: string, args: object): Promise<unknown> {
  if (name === "pick_photos") openGallery();
  if (name === "open_backup") openBackupDialog();
  if (name === "act") keepForOffline();
  try {
    const early = answerEarly(name);
    const answer: unknown = early === undefined ? JSON.parse(await run(name, JSON.stringify(args))) : early;
    return name === "delete_everything" ? (answer ?? FIRST_SETTINGS) : answer;
  } catch (error) {
    const fault = error as Fault;
    if (fault.code === "downloadFailed" || fault.code === "workerCrashed") await reloadIfUpdated();
    return fail(fault);
  } finally {
    if (name === "launch") endLoading();
  }
}

const pictures = new Pictures((name) => ask((core) => core.picture(name)));

followHistory(offerLink);

export const shell: Shell = {
  call,
  // A link leads away from home.
  foreseeLaunch: async () => (isLinkWaiting() ? undefined : foreseeLaunch()),
  receiveFile: (file, wish) => ask((core) => core.offerFile(file, wish)),
  pictureUrl: (name) => readyMade(name) ?? pictures.url(name),
  loadPicture: async (name) => readyMade(name) ?? pictures.load(name),
};
