// What the core's worker asks of the page.

import { transfer } from "comlink";
import { keepAwake, pickPhotos, savePictures, share, sharePictures } from "./browser";
import { download, faceModel, modulesOf } from "./downloads";
import type { Helpers, Lane } from "./helpers";
import type { Bundle } from "./instance";
import { savesHost } from "./keeping";
import { recall, remember } from "./notes";
import { readyMade } from "./pictures";
import { SITE_NAME } from "./tab";

const LOG = `${SITE_NAME} log`;

export const readLog = (): string => recall(LOG) ?? "";

const device = {
  ...savesHost,
  pickPhotos,
  share,
  sharePictures,
  savePictures,
  keepAwake,
  modulesOf,
  faceModel,
  builtIn: (name: string): Promise<Uint8Array> => download(readyMade(`picture-${name}`)!),
  saveLog: (log: string): void => remember(LOG, log),
};

export type Host = typeof device & {
  crashed(): void;
  runTask(
    id: number,
    lane: Lane,
    bundle: Bundle,
    request: Uint8Array<ArrayBuffer>,
  ): Promise<Uint8Array<ArrayBuffer>>;
  endTask(id: number): void;
};

export function hostWith(
  helpers: Helpers,
  reportProgress: (task: number, progress: number) => void,
  crashed: () => void,
): Host {
  return {
    ...device,
    crashed,
    async runTask(id, lane, bundle, request) {
      const onProgress = (progress: number): void => reportProgress(id, progress);
      const answer = await helpers.run({ id, lane, bundle, request, onProgress });
      return transfer(answer, [answer.buffer]);
    },
    endTask: (id) => helpers.cancel(id),
  };
}
