import type { Page } from "@playwright/test";

/** Runs `script` in a worker ahead of the worker's own. */
export async function beforeWorker(page: Page, name: "core" | "helper", script: string): Promise<void> {
  await page.route(`**/${name}.worker-*.js`, async (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `${script};${await (await route.fetch()).text()}`,
    }),
  );
}
