import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";

interface Profile {
  readonly context: BrowserContext;
  /** Keeps the profile's window and its renderer process alive between tests. */
  readonly blank: Page;
  readonly devTools: CDPSession;
}

/** Lends out browser profiles. A new one costs as much as a short test, so each is wiped and lent again. */
export class BrowserProfiles {
  readonly #browser: Browser;
  readonly #free: Profile[] = [];

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** A profile that nobody else has, with nothing stored for the origin. */
  async borrow(origin: string): Promise<{ context: BrowserContext; giveBack(): Promise<void> }> {
    const profile = this.#free.pop() ?? (await this.#create());
    const { context, blank, devTools } = profile;
    await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "cookies,local_storage" });
    const giveBack = async () => {
      for (const page of context.pages()) if (page !== blank) await page.close();
      context.removeAllListeners();
      this.#free.push(profile);
    };
    return { context, giveBack };
  }

  async #create(): Promise<Profile> {
    const context = await this.#browser.newContext({ viewport: { width: 1366, height: 768 } });
    const blank = await context.newPage();
    return { context, blank, devTools: await context.newCDPSession(blank) };
  }
}
