import { QUADRANTS } from "./support/files";
import { expect, test } from "./support/fixtures";

test(
  "a picture that cannot be framed can be deleted only if it is the player's",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    await bridge.pickPhoto(QUADRANTS);
    await page.route("**/invoke/read_framing", (route) =>
      route.fulfill({ status: 400, json: { code: "pictureMissing" } }),
    );
    await player.open();
    await player.press("Photo 1");
    await expect(player.button("Delete this photo")).toBeVisible();
    await player.press("Back", "Reef");
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(player.button("Delete this photo")).toHaveCount(0);
  },
);
