import { cameraUses, fitCamera, showCode } from "./support/camera";
import { expect, test } from "./support/fixtures";

const SCAN = "Scan the QR code";
/** As long as an invitation with a site's address and eight local addresses. */
const LINK = `https://example.org/photoslide/#${"k7m2q9x4".repeat(27)}`;

test("a code in front of the camera fills in the invitation, and the camera is then off", async ({
  player,
}) => {
  const { page } = player;
  await player.open();
  await fitCamera(page, "working");
  await player.press("Play together", "Join a race", SCAN);
  await expect.poll(() => cameraUses(page)).toEqual([true]);
  await player.press("Cancel");
  await expect.poll(() => cameraUses(page)).toEqual([false]);

  await player.press(SCAN);
  await showCode(page, LINK);
  await expect(page.getByLabel("Invitation")).toHaveValue(LINK);
  await expect.poll(() => cameraUses(page)).toEqual([false, false]);
});

test(
  "a scan ends with its reason if the camera is refused, absent or dark",
  { tag: "@app" },
  async ({ player }) => {
    const { page } = player;
    await player.open();
    await fitCamera(page, "NotAllowedError");
    await player.press("Play together", "Join a race", SCAN);
    await expect(page.getByRole("alert")).toContainText("Allow it in Settings");
    await player.press("Open Settings");
    await expect.poll(() => page.evaluate(() => window.phone.calls)).toContain("plugin:phone|open_settings");

    await fitCamera(page, "NotFoundError");
    await player.press(SCAN);
    await expect(page.getByRole("alert")).toContainText("has no camera");

    await fitCamera(page, "dark");
    await player.press(SCAN);
    await expect(page.getByRole("alert")).toContainText("gives no picture");
    expect(await cameraUses(page)).toEqual([false]);
  },
);
