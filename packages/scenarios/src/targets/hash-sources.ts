import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { compareText, hashOf } from "@casebook/core";

const CODE = /\.([cm]?[jt]sx?|py|sh|ps1|rb|php|go|rs|java|kt|cs)$/i;
const PROMPT_OR_SETTINGS = /\.(mdx?|ya?ml|toml|ini|prompty?|jinja2?|j2|hbs)$|^\.env/i;
/** An agent may keep its logs and its state in such files, so only their names can tell. */
const TEXT_OR_JSON = /\.(txt|json)$/i;
const SETTINGS_NAME = /prompt|instruction|system|polic|rule|config|setting|package/i;
const SKIPPED_FOLDER = /^(\.|(node_modules|venv|site-packages|__pycache__)$)/;
const MODEL_VARIABLE = /(MODEL|PROMPT)(_NAME|_ID|_VERSION)?$/;
const MOST_FOLDERS = 1000;
const MOST_FILES = 2000;
const LARGEST_FILE = 2 ** 20;

/**
 * Changes when an agent's code, prompts or settings in these folders do, or a variable that chooses its model.
 * Nothing can tell which files a program will load, so all count. In a huge tree, the nearest do.
 */
export async function hashSources(roots: readonly string[]): Promise<string> {
  const hashes: string[] = [];
  for (const root of new Set(roots)) {
    for (const path of await sourcesIn(root)) hashes.push(hashOf([path, await textOf(join(root, path))]));
  }
  const variables = Object.entries(process.env).filter(([name]) => MODEL_VARIABLE.test(name));
  return hashOf([hashes, variables.sort()]);
}

async function sourcesIn(root: string): Promise<string[]> {
  const folders = [root];
  const sources: string[] = [];
  for (const folder of folders) {
    if (sources.length >= MOST_FILES) break;
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    for (const entry of entries.sort((left, right) => compareText(left.name, right.name))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) {
        if (!SKIPPED_FOLDER.test(entry.name) && folders.length < MOST_FOLDERS) folders.push(path);
      } else if (isSource(entry.name, relative(root, path))) sources.push(relative(root, path));
    }
  }
  return sources.slice(0, MOST_FILES);
}

function isSource(name: string, path: string): boolean {
  return (
    CODE.test(name) || PROMPT_OR_SETTINGS.test(name) || (TEXT_OR_JSON.test(name) && SETTINGS_NAME.test(path))
  );
}

/** For a large file, its size instead. */
async function textOf(path: string): Promise<string | number | undefined> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) return undefined;
  return file.size > LARGEST_FILE ? file.size : readFile(path, "utf8").catch(() => undefined);
}
