import { launch, type Browser } from "puppeteer-core";
import which from "which";
import { FIREFOX_NAMES } from "../../scripts/setup/packages";

/** Firefox talks to Mozilla unasked. With these no name resolves, so it reaches nothing but the test's site. */
const NO_TRAFFIC = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

/** Playwright drives only its own build of Firefox, so Puppeteer drives the system's. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: FIREFOX_NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0],
    extraPrefsFirefox: NO_TRAFFIC,
    defaultViewport: { width: 390, height: 844 },
    timeout: 120_000,
  });
}
