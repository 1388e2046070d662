export { escapeHidden, escapeHiddenInJson, oneLine, splitHidden } from "./escape-hidden.ts";
export { escapePattern } from "./escape-pattern.ts";
export { formatCount, formatPercent, listed, plural } from "./format-numbers.ts";
export { formatTable } from "./format-table.ts";
export { guessCommand } from "./guess-command.ts";
export { matchesOf } from "./matches-of.ts";
export { compareText, foldId, foldName, nearest, unknownValue } from "./names.ts";
export { shellWord, withDir } from "./shell-word.ts";
export * from "./unescape-text.ts";
