/** The oldest Android WebView that the page is built for. iOS needs no check: older ones cannot install. */
export const OLDEST_CHROME = 99;

export function isTooOld(userAgent: string): boolean {
  return Number(/Chrome\/(\d+)/.exec(userAgent)?.[1]) < OLDEST_CHROME;
}
