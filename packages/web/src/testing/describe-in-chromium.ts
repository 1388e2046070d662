import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { BrowserProfiles } from "./browser-profiles.ts";
import { chromiumPath, launchChromium } from "./chromium.ts";

/** Long, since it only ends a wait for something that will never happen. */
const PATIENCE_MS = 90_000;

/** A page in a browser profile of its own. */
export class Tab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Waits until the text is on show. */
  async sees(text: string | RegExp, within = "body"): Promise<void> {
    await this.page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Presses a key once the page has nothing under way. */
  async press(key: string): Promise<void> {
    await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    await this.page.keyboard.press(key);
  }

  /** Another tab of the same profile. */
  async beside(url: string): Promise<Tab> {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Tab(page);
  }

  /** Follows an address of the workbench, such as `settle` or `label?check=recovery`. */
  async visit(route: string): Promise<void> {
    await this.page.goto(new URL(`#/${route}`, this.page.url()).href);
  }
}

/**
 * A suite whose tests open pages in Chromium, and is skipped where there is none. A test fails if a
 * page throws, breaks the content security policy, or asks anything of another server.
 */
export function describeInChromium(
  title: string,
  define: (open: (url: string) => Promise<Tab>) => void,
): void {
  describe.skipIf(chromiumPath === undefined)(title, () => {
    let browser: Browser;
    let profiles: BrowserProfiles;
    beforeAll(async () => {
      browser = await launchChromium();
      profiles = new BrowserProfiles(browser);
    });
    afterAll(() => browser.close());
    define(async (url) => {
      const { context: profile, giveBack } = await profiles.borrow(new URL(url).origin);
      const faults: string[] = [];
      profile.setDefaultTimeout(PATIENCE_MS);
      profile.on("weberror", (thrown) => faults.push(thrown.error().message));
      profile.on(
        "console",
        (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
      );
      profile.on(
        "request",
        (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
      );
      onTestFinished(async () => {
        await giveBack();
        expect(faults).toEqual([]);
      });
      const page = await profile.newPage();
      await page.goto(url);
      await page.locator("main").waitFor();
      return new Tab(page);
    });
  });
}
