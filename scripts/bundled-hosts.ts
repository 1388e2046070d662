import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vitest/config";

/** How a module names a script beside it, which ends in `.ts` in the sources and `.js` in the bundle. */
const NAMES_A_HOST = ".entry${";

/**
 * Makes the sources start the bundle's `NAME.entry.js`, such as the host of a user's grader. That is the
 * script that ships, and it starts in a fraction of the time that tsx takes to load its sources.
 */
export function bundledHosts(bundleFolder: string): Plugin {
  return {
    name: "bundled-hosts",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\//, code: NAMES_A_HOST },
      handler(code, id) {
        const inBundle = join(bundleFolder, `${basename(id, ".ts")}.js`);
        return code
          .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(inBundle)))
          .replaceAll("import.meta.filename", JSON.stringify(inBundle));
      },
    },
  };
}
