import { cpSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@casebook/core/testing";

export const repository = join(import.meta.dirname, "..", "..", "..", "..");

/** A temporary folder with copies of some of this repository's files and folders. */
export async function copyOfRepository(...paths: string[]): Promise<string> {
  const folder = await temporaryFolder();
  for (const path of paths) cpSync(join(repository, path), join(folder, path), { recursive: true });
  return folder;
}
