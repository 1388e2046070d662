import type { Evidence } from "@casebook/core";
import { type Content, evidenceOf, leftOut } from "./content.ts";
import { readFile } from "./read-file.ts";

const DATA_URL =
  /data:([\w.+-]{1,40}\/[\w.+-]{1,100})(?:;[\w-]{1,20}=[\w.%-]{1,100}){0,3};base64,([\w+/=-]*)/g;
const ENCODED_FIELD =
  /("(data|blob|bytes|b64_json|base64\w{0,12}|encrypted_\w{1,12})": ?")([\w+/=-]{256}[\w+/=-]*)/g;
const SHORTEST_ENCODED_FIELD = 256;
/** A field as short as this could be a word or an id, so it is a file only by its name and with a media type. */
const SHORT_FIELD = /("(?:blob|b64_json|base64\w{0,12})": ?")([a-z\d+/]{4,255}={0,2})(?=")/gi;
/** How PNG, JPEG, GIF, WebP or WAV, PDF, zip, gzip, MP3 and Ogg files start in base64. They need no field's name. */
const BARE_FILE =
  /(?<![\w+/-])(?:iVBORw0KGg|\/9j\/[24]|R0lGOD|UklGR|JVBERi0|UEsDB|H4sI|SUQz[AB]|T2dnUw)[\w+/-]{48}[\w+/-]*={0,2}/g;
const MEDIA_TYPE_FIELD = /"(?:mime|media|content)_?type": ?"([^"]+)"/i;
/** How far from a file's bytes the field that gives its type is looked for. */
const NEARBY = 80;
/** Bytes in one piece of base64. A decoder stops at padding, so what follows it is none of the file. */
const WHOLE_BASE64 = /^[^=]*=*$/;
const HEXADECIMAL = /^(0x)?[0-9a-f]*$/i;
const ENCRYPTED = { text: "[base64]", ...leftOut("encrypted content", "only its provider can read it") };

/**
 * Text with the files taken out that were encoded into it, as data URLs, JSON fields or bare. Encoded text is
 * decoded where it stands, so that people, graders and redaction can all read it. Most texts hold none.
 */
export function readEncodedFiles(written: string): Content | undefined {
  const hasField =
    (written.length >= SHORTEST_ENCODED_FIELD && written.search(ENCODED_FIELD) >= 0) ||
    written.search(SHORT_FIELD) >= 0;
  if (!hasField && !written.includes(";base64,") && written.search(BARE_FILE) < 0) return undefined;
  const found: Evidence[] = [];
  const keep = (file: Content, inJson: boolean) => {
    found.push(file);
    return inJson ? JSON.stringify(file.text).slice(1, -1) : file.text;
  };
  const text = written
    .replace(SHORT_FIELD, (field, opening: string, base64: string, at: number, all: string) => {
      const mediaType = mediaTypeNear(all, at, field);
      if (mediaType === undefined || base64.length % 4 !== 0 || HEXADECIMAL.test(base64)) return field;
      return opening + keep(readFile(base64, mediaType, "[base64]"), true);
    })
    .replace(DATA_URL, (url, mediaType: string, base64: string, at: number) =>
      WHOLE_BASE64.test(base64)
        ? keep(readFile(base64, mediaType, `[${mediaType}]`), written[at - 1] === '"')
        : url,
    )
    .replace(
      ENCODED_FIELD,
      (field, opening: string, key: string, base64: string, at: number, all: string) => {
        if (key.startsWith("encrypted_")) {
          return opening + keep(ENCRYPTED, true);
        }
        if (HEXADECIMAL.test(base64) || !WHOLE_BASE64.test(base64)) return field;
        return opening + keep(readFile(base64, mediaTypeNear(all, at, field), "[base64]"), true);
      },
    )
    .replace(BARE_FILE, (base64: string, at: number, all: string) =>
      keep(readFile(base64, undefined, "[base64]"), all[at - 1] === '"'),
    );
  return { text, ...evidenceOf(found) };
}

function mediaTypeNear(text: string, at: number, field: string): string | undefined {
  const end = at + field.length;
  return MEDIA_TYPE_FIELD.exec(text.slice(Math.max(0, at - NEARBY), at) + text.slice(end, end + NEARBY))?.[1];
}
