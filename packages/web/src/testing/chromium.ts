import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** `CASEBOOK_CHROMIUM`, else the `chromium` on the PATH, if there is one. */
export const chromiumPath =
  process.env.CASEBOOK_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

/** Chromium takes only the last `--disable-features`, so this repeats those of Playwright's that matter here. */
const UNWANTED_FEATURES = [
  // Each new profile would start these pages and a spare process, at more cost than most tests have.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // These call other servers.
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
  // These change or delay navigation, input or closing.
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
];

export function launchChromium(): Promise<Browser> {
  if (chromiumPath === undefined)
    throw new Error("Put chromium on the PATH, or name it in CASEBOOK_CHROMIUM.");
  const quiet = ["background-networking", "component-update", "sync", "quic", "gpu"];
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      ...quiet.map((feature) => `--disable-${feature}`),
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      // A profile's pages share one process, where each would start two.
      ...["--renderer-process-limit=1", "--disable-site-isolation-trials"],
    ],
  });
}
