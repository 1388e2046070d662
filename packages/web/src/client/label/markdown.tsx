import { escapeHidden } from "@casebook/core/text";
import { lexer, type Token, type Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";

const TAGS: Readonly<Record<string, string>> = {
  paragraph: "p",
  heading: "h3",
  blockquote: "blockquote",
  strong: "strong",
  em: "em",
  del: "del",
  codespan: "code",
  code: "pre",
};

/** Markdown as elements. It is never turned into HTML: markup in it stays text, and a link its words. */
export function Markdown({ source }: { source: string }) {
  return useMemo(() => <div class="markdown">{draw(lexer(escapeHidden(source)))}</div>, [source]);
}

function draw(tokens: readonly Token[]): ComponentChildren[] {
  return tokens.map((token) => {
    if (token.type === "list") {
      const items = token.items.map((item: Tokens.ListItem) => h("li", null, draw(item.tokens)));
      return token.ordered ? <ol start={token.start}>{items}</ol> : <ul>{items}</ul>;
    }
    if (token.type === "table") {
      const rows = token.rows.map((cells: Tokens.TableCell[]) => drawRow("td", cells));
      return h("table", null, h("tbody", null, drawRow("th", token.header), rows));
    }
    if (token.type === "br") return <br />;
    const content = contentOf(token);
    const tag = TAGS[token.type];
    return tag === undefined ? content : h(tag, null, content);
  });
}

function drawRow(tag: "th" | "td", cells: readonly Tokens.TableCell[]) {
  return <tr>{cells.map((cell) => h(tag, null, draw(cell.tokens)))}</tr>;
}

function contentOf(token: Token): ComponentChildren {
  if ("tokens" in token && token.tokens) return draw(token.tokens);
  return "text" in token ? token.text : "";
}
