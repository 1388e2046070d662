import { oneLine } from "@casebook/core/text";

/** A word or a number, unless GitHub would make a link of it, as of `www.example.com` or `gh-12`. */
const PLAIN_WORD = /^(?!www\.|gh-\d)[-+]?[\p{L}\p{N}−–→×…][\p{L}\p{N}.,'%/^–…-]*$/iu;
const SIGN_OR_PRICE = /^([-=]|\$[\d.]+)$/;
/** Safe between backticks. */
const NAME = /^[\w./-]+$/;
/** An opening bracket, the word itself, and the punctuation after it. */
const WORD_PARTS = /^(\(?)(.*?)([).,:;]{0,2})$/s;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;

/**
 * Text that stays text in GitHub's Markdown. Backslashes would not do, since links, mentions and
 * emoji are found after they are gone, so any word that is not plain prose is set as code.
 */
export function escapeMarkdown(text: string, limit: number): string {
  return oneLine(text, limit).replace(/\S+/g, (word) => {
    const [, opening = "", core = "", closing = ""] = WORD_PARTS.exec(word) ?? [];
    return opening + escapeWord(core) + closing;
  });
}

function escapeWord(word: string): string {
  if (word === "" || PLAIN_WORD.test(word) || SIGN_OR_PRICE.test(word)) return word;
  if (word === "<") return "&lt;";
  if (NAME.test(word)) return `\`${word}\``;
  const entities = word.replace(ASCII_PUNCTUATION, (character) => `&#${character.charCodeAt(0)};`);
  return `<code>${entities}</code>`;
}
