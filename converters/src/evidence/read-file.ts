import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import type { Content } from "./content.ts";
import { holdFile } from "./held-files.ts";

const UNKNOWN_MEDIA_TYPE = "application/octet-stream";
const MEDIA_TYPE = /^[\w.+-]{1,40}\/[\w.+*-]{1,100}/;
/** These are files even where their bytes happen to be text. */
const NEVER_TEXT = /^(image|audio|video)\/|^application\/pdf$/;

/** A page that is handed over as a file may hide text from its sender, so it is never taken for their words. */
const PAGE = /^(text\/html|application\/xhtml\+xml)$/;

/**
 * A file that a record holds in base64. A text document gives its text. Any other is an attachment, and
 * `placeholder` stands for it in the text. Every attachment of every format is made here. `block` is given for a
 * file that has a block to itself, and is not encoded in some other text.
 */
export function readFile(
  base64: string,
  declaredType: string | undefined,
  placeholder: string,
  block?: { readonly name: string | undefined },
): Content {
  const bytes = Buffer.from(base64, "base64");
  const mediaType = MEDIA_TYPE.exec(declaredType ?? "")?.[0].toLowerCase();
  const isPage = block !== undefined && PAGE.test(mediaType ?? "");
  if (!isPage && !NEVER_TEXT.test(mediaType ?? "") && isUtf8(bytes)) {
    const text = bytes.toString();
    if (!text.includes("\0") && !text.startsWith("%PDF-")) return { text };
  }
  const attachment = {
    mediaType: mediaType ?? UNKNOWN_MEDIA_TYPE,
    hash: hash("sha256", bytes, "hex"),
    ...(block?.name && { name: block.name }),
  };
  holdFile(attachment, bytes);
  return { text: placeholder, attachments: [attachment] };
}
