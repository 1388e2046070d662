import { z } from "zod";
import type { Extraction } from "./extraction.ts";
import { type PictureStore, pdfPictureAsPng } from "./pdf-picture.ts";
import { readPixels } from "./read-pixels.ts";
import { textsIn } from "./words-in.ts";

/** What is used of a page of PDF.js, whose own types do not resolve under Node's module rules. */
interface Page extends PictureStore {
  readonly pageNumber: number;
  getTextContent(): Promise<{ items: { str?: string; hasEOL?: boolean }[] }>;
  getAnnotations(options: { intent: string }): Promise<Record<string, unknown>[]>;
  getOperatorList(): Promise<{ fnArray: number[]; argsArray: (unknown[] | null)[] }>;
  cleanup(): unknown;
}
type Operators = Readonly<
  Record<
    "showText" | "constructPath" | "shadingFill" | `paint${"Image" | "InlineImage" | "ImageMask"}XObject`,
    number
  >
>;

/** A number between glyphs moves the next one, in thousandths of the font's size. */
const glyphsSchema = z.array(z.union([z.number(), z.object({ unicode: z.string() })]).nullable());
const GAP_OF_A_SPACE = -200;
const ANNOTATION_FIELDS = [
  "titleObj",
  "contentsObj",
  "fieldValue",
  "alternativeText",
  "options",
  "unsafeUrl",
];
/** What a font with no map to Unicode gives. */
const NOT_LETTERS = /[^\P{Cc}\s]|[\p{Co}\ufffd]/gu;
const MOST_NOT_LETTERS = 0.1;

/** Reads a page's text, whatever its colour or size, with its annotations and pictures. */
export async function readPdfPage(page: Page, operators: Operators, into: Extraction): Promise<void> {
  const place = `page ${page.pageNumber}`;
  const { items } = await page.getTextContent();
  const text = items.map(({ str = "", hasEOL }) => (hasEOL ? `${str}\n` : str)).join("");
  into.add(place, text);
  if ((text.match(NOT_LETTERS)?.length ?? 0) > text.length * MOST_NOT_LETTERS)
    into.skip("a font does not say which letters it draws");

  const annotations = await page.getAnnotations({ intent: "any" });
  const notes = annotations.flatMap((annotation) =>
    ANNOTATION_FIELDS.flatMap((name) => textsIn(annotation[name])),
  );
  // PDF.js puts the direction of writing beside each text.
  into.add(
    `${place}, annotations`,
    [...new Set(notes)].filter((note) => !/^(ltr|rtl|)$/.test(note)).join("\n\n"),
  );
  if (annotations.some(({ file }) => file !== undefined)) into.skip("it holds other files");

  const { fnArray, argsArray } = await page.getOperatorList();
  const operandsOf = (...wanted: number[]): unknown[] =>
    fnArray.flatMap((operator, index) => (wanted.includes(operator) ? [argsArray[index]?.[0]] : []));
  into.add(`${place}, other text`, textBeyond(text, operandsOf(operators.showText).map(textOfGlyphs)));

  const pictures = new Set(
    operandsOf(
      operators.paintImageXObject,
      operators.paintInlineImageXObject,
      operators.paintImageMaskXObject,
    ),
  );
  for (const picture of pictures) {
    into.hasPictures = true;
    const png = await pdfPictureAsPng(picture, page);
    if (png !== undefined) await readPixels(png, "image/png", `${place}, picture`, into);
  }
  const isDrawnOn = operandsOf(operators.constructPath, operators.shadingFill).length > 0;
  into.hasPictures ||= isDrawnOn;
  if (isDrawnOn && text.trim() === "" && pictures.size === 0) into.skip(`${place} is a drawing with no text`);
  page.cleanup();
}

function textOfGlyphs(glyphs: unknown): string {
  return glyphsSchema
    .parse(glyphs)
    .map((glyph) => {
      if (typeof glyph !== "number") return glyph?.unicode ?? "";
      return glyph < GAP_OF_A_SPACE ? " " : "";
    })
    .join("");
}

/** PDF.js leaves out of a page's text what lies beyond its edges, and what annotations draw. Other readers do not. */
function textBeyond(text: string, drawn: readonly string[]): string {
  const lettersOf = (written: string) => written.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  const letters = lettersOf(text);
  if (lettersOf(drawn.join("")).length <= letters.length) return "";
  let position = 0;
  let beyond = "";
  for (const piece of drawn) {
    const own = lettersOf(piece);
    if (own !== "" && letters.startsWith(own, position)) position += own.length;
    else beyond += piece.length > 1 ? `${piece} ` : piece;
  }
  return beyond;
}
