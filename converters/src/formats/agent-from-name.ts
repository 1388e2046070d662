import type { SourceFile } from "../format.ts";

const GENERIC_NAME = /^(results?|runs?|outputs?|trajector(y|ies)|simulations?|data)?$/i;

/** The agent that a file is named for: its name less the domain, or its folder's when that leaves nothing. */
export function agentFromName(file: SourceFile, domain: string): string {
  const names = [file.stem, ...file.folders.slice(0, 2)].map((name) => withoutWord(name, domain));
  return names.find((name) => !GENERIC_NAME.test(name)) ?? file.stem;
}

function withoutWord(name: string, word: string): string {
  const words = name.trim().split(/(?=[-_ ])/);
  const kept = words.filter((each) => each.replace(/^[-_ ]/, "").toLowerCase() !== word);
  return kept.join("").replace(/^[-_ ]+/, "");
}
