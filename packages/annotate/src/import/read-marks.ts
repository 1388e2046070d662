import { foldName, oneLine } from "@casebook/core";

/** A cell's value, or what is wrong with it. */
type Read<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

// A spreadsheet saves its booleans in the language that it runs in.
const YES = new Set(
  `yes y x 1 true t ambiguous ✓ ✔ ☑ ✅ × ja oui si sí sì sim tak да 是 はい wahr vrai verdadero vero verdadeiro
   waar sant sand sann tosi prawda pravda igaz doğru истина істина αληθές`.split(/\s+/),
);
const NO = new Set(
  `no n 0 false f ☐ nein non nee nej nei não nie нет 否 いいえ falsch faux falso onwaar falskt falsk usann
   epätosi fałsz nepravda hamis yanlış yanliş ложь хибність ψευδές`.split(/\s+/),
);

const LEVELS = new Map([
  ["low", 0.25],
  ["medium", 0.5],
  ["high", 0.9],
]);

/** `0.8`, `80%` or `4/5`. */
const AMOUNT_AND_SCALE = /^(\d*\.?\d+(?:e[-+]?\d+)?)(%|\/\d+)?$/;
/** What a spreadsheet makes of `4/5`, such as `4/5/2026` or `4-May`. */
const DATE = /^\d+([-./])\w+\1\d+$|^\d+-\p{L}+$/u;

/** What R, data frames and people write in place of an empty cell. */
export function isMissingValue(cell: string): boolean {
  return /^(|na|nan|null|#?n\/a|\p{Pd})$/iu.test(cell);
}

export function readAmbiguous(cell: string): Read<boolean> {
  const word = foldName(cell)
    .replaceAll("\uFE0F", "")
    .replace(/^([01])[.,]0+$/, "$1");
  if (YES.has(word)) return { value: true };
  if (isMissingValue(cell) || NO.has(word)) return { value: false };
  return { problem: `ambiguous is "${oneLine(cell, 40)}"; expected yes, no or nothing` };
}

/** A share from 0 to 1. A bare 4 or 80 is refused, since nothing says what it is out of. */
export function readConfidence(cell: string): Read<number | undefined> {
  const text = cell.normalize("NFKC").replace(/\s/g, "").toLowerCase().replace(",", ".");
  if (isMissingValue(text)) return { value: undefined };
  const [, amount, scale] = AMOUNT_AND_SCALE.exec(text) ?? [];
  const value = LEVELS.get(text) ?? Number((Number(amount) / outOf(scale)).toFixed(6));
  if (value <= 1) return { value };
  const unscaled = amount !== undefined && scale === undefined ? ", which does not say out of what" : "";
  const cause = DATE.test(text) ? ", a date that a spreadsheet made of it" : unscaled;
  return {
    problem: `confidence is "${oneLine(cell, 40)}"${cause}; expected 0 to 1, a percentage such as 80%, or low, medium or high`,
  };
}

function outOf(scale: string | undefined): number {
  if (scale === undefined) return 1;
  return scale === "%" ? 100 : Number(scale.slice("/".length));
}
