import type { Page } from "@playwright/test";

/** Changes the system's language under a page that follows it, and waits for the new words. */
export async function speak(page: Page, tag: string): Promise<void> {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
  await page.waitForFunction((tag) => document.documentElement.lang === tag, tag);
}
