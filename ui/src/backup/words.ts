import { localDate } from "../daily/dates";
import { dateInWords } from "../daily/words";
import { t } from "../text/index.svelte";

/** `madeAt` is in milliseconds since 1970. */
export const lastBackupInWords = (madeAt: number | null): string =>
  madeAt === null ? t().backup.never : t().backup.last(dateInWords(localDate(new Date(madeAt)), "short"));
