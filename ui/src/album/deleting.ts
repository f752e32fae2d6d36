import type { PictureId, SetKind } from "../backend";
import type { Question } from "../parts/question";
import { deletePictures } from "../state/deleting";
import { messages } from "../state/messages.svelte";
import { t } from "../text/index.svelte";
import { isReceived, withConsequences } from "./words";

/** Asks before pictures from a set of this kind are deleted. */
export function beforeDeleting(pictures: PictureId[], kind: SetKind): Question {
  const words = t().album;
  return {
    title: words.deleteQuestion(pictures.length),
    detail: isReceived(kind)
      ? words.deleteSentDetail
      : withConsequences(words.deleteDetail(pictures.length), pictures),
    yes: t().delete,
    deletes: true,
    then: () => deletePictures(pictures).then(messages.savingWorks, messages.report),
  };
}
