import { readFile, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { delimiter, dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { hashOf } from "@casebook/core";
import type { Launch } from "./line-process.ts";

// Node 26 deprecates `module.register`, and Node 20 lacks what replaces it.
const ALLOW_REGISTER = "--disable-warning=DEP0205";
const LARGEST_SCRIPT = 2 ** 20;
const QUOTED_OR_BARE_WORD = /"([^"]*)"|'([^']*)'|\S+/g;
const SCRIPT_NAME = /\.(py|[cm]?[jt]s|sh|ps1|rb|pl|php|lua|r|jl|go|java)$/i;

export function isModuleName(spec: string): boolean {
  return /\.[cm]?[jt]s$/.test(spec);
}

/** Starts `hostUrl`, a script that loads the user's module at `path` and answers on descriptor 3. */
export function moduleLaunch(hostUrl: URL, path: string): Launch {
  const host = fileURLToPath(hostUrl);
  const needsTsx = [host, path].some((file) => /\.[cm]?ts$/.test(file));
  const loader = needsTsx
    ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
    : [];
  // In a CommonJS project an import becomes `require`, which looks here if "casebook" is not installed.
  const libraries = [fileURLToPath(new URL("./node-path", hostUrl)), process.env.NODE_PATH];
  return {
    command: process.execPath,
    args: [ALLOW_REGISTER, ...loader, host, path],
    answersOn: 3,
    env: { NODE_PATH: libraries.filter(Boolean).join(delimiter) },
  };
}

/** Of a module's own code, and not of what it imports. */
export async function hashModule(path: string): Promise<string> {
  return hashOf(await readScript(path), 12);
}

/** Of a command's words, and of the scripts among them. */
export async function hashCommand(command: string): Promise<string> {
  return hashOf(await Promise.all(wordsOf(command).map(scriptOrWord)), 12);
}

/** Where the scripts among a command's words are kept. */
export function scriptFolders(command: string): string[] {
  return wordsOf(command).flatMap((word) => (SCRIPT_NAME.test(word) ? dirname(resolve(word)) : []));
}

function wordsOf(command: string): string[] {
  return [...command.matchAll(QUOTED_OR_BARE_WORD)].map(
    ([word, doubleQuoted, singleQuoted]) => doubleQuoted ?? singleQuoted ?? word,
  );
}

/** A script counts by its content, wherever it is kept. Any other file may be one that the program writes. */
async function scriptOrWord(word: string, index: number): Promise<string> {
  if (index > 0 && !SCRIPT_NAME.test(word)) return word;
  const file = await stat(word).catch(() => undefined);
  return file?.isFile() && file.size <= LARGEST_SCRIPT ? readScript(word) : word;
}

async function readScript(path: string): Promise<string> {
  return (await readFile(path, "utf8")).replaceAll("\r\n", "\n");
}
