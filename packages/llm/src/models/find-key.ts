import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { CasebookError, decodeText, unlessMissing } from "@casebook/core";
import { parse } from "dotenv";

const PRINTABLE_ASCII = /^[!-~]+$/;

/**
 * The first of the variables that is set in the environment, else in the workspace's `.env`. That file is
 * never loaded into the environment: one that came with a checkout could otherwise say where keys are sent.
 */
export async function findKey(variables: readonly string[], root: string): Promise<string | undefined> {
  return keyIn(process.env, variables) ?? keyIn(await readDotEnv(join(root, ".env")), variables);
}

async function readDotEnv(path: string): Promise<NodeJS.Dict<string>> {
  // Python projects often have a folder of this name.
  const isFolder = (await unlessMissing(stat(path), undefined))?.isDirectory() ?? true;
  return isFolder ? {} : parse(decodeText(await readFile(path), path));
}

function keyIn(settings: NodeJS.Dict<string>, variables: readonly string[]): string | undefined {
  for (const variable of variables) {
    const key = settings[variable]?.trim() ?? "";
    if (key === "") continue;
    if (PRINTABLE_ASCII.test(key)) return key;
    throw new CasebookError("malformed_key", `${variable} holds a space or a character that no key has.`, {
      next: "Copy the key again.",
    });
  }
  return undefined;
}
