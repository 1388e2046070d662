import { Parser } from "htmlparser2";
import type { Extraction } from "./extraction.ts";

const HIDING_STYLE =
  /display:none|visibility:hidden|(?:opacity|font-size):0(?![.\d])|font-size:[01](?:\.\d+)?p[xt]|(?:^|;)color:(?:white|#fff(?:fff)?\b|transparent)|(?:left|top|text-indent):-\d{3}/;
const NEVER_SHOWN = new Set(["head", "template", "noscript", "script", "style"]);
const IN_LINE = new Set("a abbr b code em font i mark s small span strong sub sup td th u".split(" "));
const PICTURES = new Set("img svg canvas video audio object embed iframe".split(" "));
/** These attributes hold no words for a reader. */
const FOR_LAYOUT = new Set("class style id rel width height d points viewbox transform".split(" "));

/**
 * Reads all the text of a page. What a style sheet hides is read too, but counts as the page's text. Nothing
 * that the page links to is opened.
 */
export function readHtml(html: string, into: Extraction): void {
  const found = { text: "", "hidden text": "", comments: "", attributes: "" };
  const areHidden: boolean[] = [];
  const write = (text: string) => {
    found[areHidden.at(-1) ? "hidden text" : "text"] += text;
  };
  const separate = (tag: string) => write(separatorFor(tag));
  new Parser({
    onopentag(tag, attributes) {
      const style = attributes.style?.toLowerCase().replace(/\s/g, "") ?? "";
      const hides = NEVER_SHOWN.has(tag) || "hidden" in attributes || HIDING_STYLE.test(style);
      areHidden.push(hides || areHidden.at(-1) === true);
      separate(tag);
      into.hasPictures ||= PICTURES.has(tag);
      for (const [name, value] of Object.entries(attributes)) {
        if (/^\s*data:/i.test(value)) into.skip("it holds other files");
        else if (value !== "" && !FOR_LAYOUT.has(name)) found.attributes += `${value}\n\n`;
      }
    },
    ontext: (text) => write(text.replace(/\s+/g, " ")),
    onclosetag(tag) {
      separate(tag);
      const wasHidden = areHidden.pop();
      if (wasHidden && !areHidden.at(-1)) found["hidden text"] += "\n\n";
    },
    oncomment(comment) {
      found.comments += `${comment}\n\n`;
    },
  }).end(html);
  for (const [place, text] of Object.entries(found)) into.add(place, text.replace(/\n\s*\n\s*/g, "\n\n"));
}

function separatorFor(tag: string): string {
  if (tag === "td" || tag === "th") return "\t";
  return IN_LINE.has(tag) ? "" : "\n";
}
