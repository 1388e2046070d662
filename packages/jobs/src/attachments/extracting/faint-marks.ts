import { decode, encode } from "fast-png";

/** In pixels. Each square of this size is taken to have one background. */
const TILE = 32;
/** In grey levels, of 255. OCR reads stronger marks by itself, and weaker ones are noise. */
const FAINT = { least: 3, most: 110 };
/** A tile in which no shade has this share is part of a photograph. */
const BACKGROUND_SHARE = 0.3;
/** Fewer tiles than this hold no sentence. */
const FEWEST_TILES = 3;
const WHITE = 255;

/**
 * The faint marks of a grey PNG, in black on white, or undefined if it has none. OCR splits a whole picture
 * into light and dark, and so loses pale text beside dark text, which a model can still read.
 */
export function faintMarksOf(greyPng: Buffer): Buffer | undefined {
  const { width, height, data, depth, channels } = decode(greyPng);
  if (depth !== 8 || channels !== 1) return undefined;
  const marks = new Uint8Array(width * height).fill(WHITE);
  let faintTiles = 0;
  for (const pixels of tilesOf(width, height)) {
    const shades = pixels.map((pixel) => data[pixel] ?? WHITE);
    const background = backgroundOf(shades);
    if (background === undefined) continue;
    const differences = shades.map((shade) => Math.abs(shade - background));
    const contrast = Math.max(...differences);
    if (contrast < FAINT.least || contrast > FAINT.most) continue;
    faintTiles += 1;
    for (const [index, pixel] of pixels.entries())
      marks[pixel] = WHITE * (1 - (differences[index] ?? 0) / contrast);
  }
  if (faintTiles < FEWEST_TILES) return undefined;
  return Buffer.from(encode({ width, height, data: marks, channels: 1 }));
}

/** For each tile, where its pixels are in the picture's data. */
function* tilesOf(width: number, height: number): Generator<number[]> {
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const pixels: number[] = [];
      for (let y = top; y < Math.min(top + TILE, height); y += 1)
        for (let x = left; x < Math.min(left + TILE, width); x += 1) pixels.push(y * width + x);
      yield pixels;
    }
  }
}

function backgroundOf(shades: readonly number[]): number | undefined {
  const counts = new Array<number>(WHITE + 1).fill(0);
  for (const shade of shades) counts[shade] = (counts[shade] ?? 0) + 1;
  const most = Math.max(...counts);
  return most >= shades.length * BACKGROUND_SHARE ? counts.indexOf(most) : undefined;
}
