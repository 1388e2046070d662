import { join } from "node:path";
import { inject } from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    bundleFolder: string;
  }
}

/** The pages as they ship, built for this test run. */
export function builtPages(): { readonly pages: string } {
  return { pages: join(inject("bundleFolder"), "pages") };
}
