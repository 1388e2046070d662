import { isObject } from "@casebook/core";
import { type Content, evidenceOf, leftOut } from "./content.ts";
import { readFile } from "./read-file.ts";
import { saysNothing } from "./unknown-fields.ts";

const MEDIA_TYPE_KEY = /^(mime|media)_?type$/i;
const NAME_KEY = /^((file_?)?name|title)$/i;
const BYTES_KEY = /^(data|bytes|blob|b64_json|base64\w*|file_?data|image|audio|video|document)$/i;
const PLACE_KEY = /(url|uri|path|file_?id)$|^(image|audio|video|document|file)$/i;
const DATA_URL = /^data:([^;,]*)[^,]*;base64,/;
const BASE64 = /^[\w+/\r\n-]+={0,2}\s*$/;
const LONGEST_ID = 200;
const MEDIUM = /image|screenshot|audio|video/;

/**
 * A block that holds or names a file. Providers nest and name its fields in dozens of ways, so each
 * field is told by its own key, at any depth, and one that is none of the file's stays as text.
 */
export function readFileBlock(block: Readonly<Record<string, unknown>>, type: string): Content {
  const placeholder = `[${type}]`;
  const fields = fieldsIn(block);
  const fieldNamed = (pattern: RegExp) => fields.find(({ key }) => pattern.test(key))?.value;
  const medium = MEDIUM.exec(type)?.[0].replace("screenshot", "image");
  const mediaType = fieldNamed(MEDIA_TYPE_KEY) ?? mediaTypeOf(medium, fieldNamed(/^format$/));

  const bodies: Content[] = [];
  const others: string[] = [];
  let isElsewhere = false;
  for (const { key, value, isText } of fields) {
    const dataUrl = DATA_URL.exec(value);
    const holdsBytes = BYTES_KEY.test(key) || (key === "content" && type === "blob");
    const base64 = dataUrl ? value.slice(dataUrl[0].length) : value;
    const mayBeBytes = dataUrl !== null || (holdsBytes && hasLengthOfBase64(value));
    if (isText) bodies.push({ text: value });
    else if (mayBeBytes && BASE64.test(base64))
      bodies.push(readFile(base64, dataUrl?.[1] || mediaType, placeholder, { name: fieldNamed(NAME_KEY) }));
    else if (PLACE_KEY.test(key) && !/\s/.test(value)) isElsewhere = true;
    else if (!saysNothing(key, value)) others.push(`${key}: ${value}`);
  }
  if (bodies.length === 0) {
    // A row of data may have such a type too, as when a search finds documents.
    if (!isElsewhere && medium === undefined && others.length > 0) return { text: JSON.stringify(block) };
    const reason = isElsewhere ? "it is given only by a URL, a path or an id" : "its bytes were not recorded";
    bodies.push({ text: placeholder, ...leftOut(medium === "image" ? "an image" : "a file", reason) });
  }
  const text = [...bodies.map((body) => body.text), ...others].join("\n");
  return { text, ...evidenceOf(bodies) };
}

/** Base64 comes in fours, unless its padding was dropped. A short text of another length is a word or an id. */
function hasLengthOfBase64(text: string): boolean {
  return text.length % 4 === 0 || text.length > LONGEST_ID;
}

function mediaTypeOf(medium: string | undefined, format: string | undefined): string | undefined {
  if (medium !== undefined) return `${medium}/${format ?? "*"}`;
  return format === "pdf" ? "application/pdf" : undefined;
}

interface FileField {
  readonly key: string;
  readonly value: string;
  /** It is the text of a document, as it stands. */
  readonly isText: boolean;
}

function fieldsIn(value: unknown, key = "", holder: Readonly<Record<string, unknown>> = {}): FileField[] {
  if (Array.isArray(value) && value.length > 0) {
    // A buffer that went through JSON.stringify.
    if (BYTES_KEY.test(key) && value.every(Number.isInteger))
      return [{ key, value: Buffer.from(value).toString("base64"), isText: false }];
    return value.flatMap((member) => fieldsIn(member, key));
  }
  if (isObject(value) && Object.keys(value).length > 0) {
    return Object.entries(value).flatMap(([name, member]) => [
      ...(/\s/.test(name) ? [{ key: name, value: "", isText: false }] : []),
      ...fieldsIn(member, name, value),
    ]);
  }
  if (typeof value === "object" || value === undefined || value === "") return [];
  const isPlain = [holder.type, holder.source_type].some((type) => type === "text" || type === "content");
  return [{ key, value: String(value), isText: key === "text" || (isPlain && /^(data|content)$/.test(key)) }];
}
