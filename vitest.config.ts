import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { bundleFolder } from "./scripts/bundle-for-tests.ts";
import { bundledHosts } from "./scripts/bundled-hosts.ts";
import { SlowTestsFirst } from "./scripts/slow-tests-first.ts";

const common = {
  // Many tests start real processes, so the limits only end a test that hangs.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  unstubEnvs: true,
  restoreMocks: true,
  // Reading extra certificates doubles the cost of starting Node, and only the packaging tests use a network.
  env: process.env.CASEBOOK_PACKAGING ? {} : { NODE_EXTRA_CA_CERTS: "" },
};

/** A module can be mocked only if no other file has loaded it. */
const WITH_MOCKED_MODULES = ["converters/src/upstream.real.test.ts"];

export default defineConfig({
  test: {
    // The extra one uses the time in which tests wait for a time limit, a lock or a browser.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowTestsFirst },
    projects: [
      {
        plugins: [bundledHosts(bundleFolder)],
        resolve: {
          alias: {
            "casebook/guard": join(import.meta.dirname, "packages/guard/src/index.ts"),
            casebook: join(import.meta.dirname, "packages/cli/src/index.ts"),
          },
        },
        test: {
          ...common,
          name: "shared",
          include: ["{packages/*/src,converters/src,scripts,examples}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules/**", ...WITH_MOCKED_MODULES],
          // Loading the sources costs more than most files' tests, so files share them, and must undo what they change.
          isolate: false,
          globalSetup: ["scripts/bundle-for-tests.ts", "scripts/folder-in-memory.ts"],
          // Room for short-lived objects and less inlining mean less collecting and compiling.
          execArgv: [
            "--min-semi-space-size=32",
            "--max-semi-space-size=32",
            "--max-inlined-bytecode-size-cumulative=200",
          ],
        },
      },
      { test: { ...common, name: "isolated", include: WITH_MOCKED_MODULES } },
    ],
  },
});
