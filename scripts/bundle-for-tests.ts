import { rm } from "node:fs/promises";
import { join } from "node:path";
import type {} from "vitest";
import type { TestProject } from "vitest/node";
import { buildPages } from "../packages/web/build-pages.ts";
import { bundleCli, repository } from "./bundle-cli.ts";

declare module "vitest" {
  interface ProvidedContext {
    bundleFolder: string;
  }
}

/** Each test run has its own bundle, one folder below the package's root, as `dist` is. */
export const bundleFolder = join(repository, `dist-test-${process.pid}`);

export default async function bundleForTests(project: TestProject): Promise<() => Promise<void>> {
  await Promise.all([bundleCli(bundleFolder), buildPages(bundleFolder)]);
  project.provide("bundleFolder", bundleFolder);
  return () => rm(bundleFolder, { recursive: true, force: true });
}
