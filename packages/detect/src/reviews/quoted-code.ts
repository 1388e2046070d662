import { matchesOf } from "@casebook/core";
import { FENCED_CODE } from "@casebook/core/reviews";
import { anyWord, sentencesOf } from "./sentences.ts";

const CODE_SPAN = /(`{1,2})([^`\n](?:[^\n]{0,500}?[^`\n])??)\1(?!`)/g;
/** Stands for a span while the words around it are read. */
const SPAN = "\ue000";
/** How many characters before a span can say what it is. */
const REACH = 200;

/** What follows these words is proposed, or given as an example. */
const SUGGESTS =
  anyWord(`consider|suggest\\w*|recommend\\w*|prefer\\w*|instead|try|better|safer|simpler|cleaner|maybe|perhaps
  |please|why not|how about|what about|let['’]s|you can|e\\.g|such as|(?:un)?like|did you mean|meant?|for (?:example|instance)|fix|alternative\\w*
  |(?:be|by) (?:using|adding|calling|replaced|written)`);
/** These only lead up to a statement, though they have a word that elsewhere proposes. */
const LEADS_UP = /\b(?:please (?:note|be aware|notice)|(?:looks?|seems?|sounds?) like)\b/gi;
const WISHES = anyWord("(?:should|could|would|might|must)(?! not)|needs?|wants?");
const IMAGINES = /^(?:with|given|for|on)\b|\b(?:if|when|unless|equivalent|same as|elsewhere)\b/i;
/** Right before a span: a sample of what goes in or comes out. */
const GIVES_SAMPLE =
  /\b(?:inputs?|payloads?|values?|as|becomes?|(?:throw|raise|send|enter|type|submit|inject|get|give|yield|produce)s?|pass(?:es|ing)?|suppl(?:y|ies))(?: of| is| an?)?\s*$/i;
/** Right before a span: "There is no", "It never calls", but not "It does not check what". */
const SAYS_ABSENT =
  /\b(?:missing|lacks?|without|no|not|never|\w+n['’]t|forg[eo]t\w*)(?: (?!(?:what|whether|that|of|from)\b)\S+){0,3}\s*$/i;
/** "…, so `x` returns": the span is the subject of a new statement. */
const STARTS_CLAUSE = /(?:[:;,—–]|\b(?:because|since|but|so))\s*$/i;
const STATES_FACT = /^\s*(?:are|\w+s)\b/i;
const ORDER_TO_CHANGE =
  /(?:^|[,;:(—–]|\s-|\b(?:so|and|or|just|then))[\s*_-]*(?:use|add|call|wrap|pass|return|check|guard|switch|replace|change|rename|move|extract|write|rewrite|make|set|put|run|import|declare|define|initiali[sz]e|validate|escape|await|catch|log|do|compare|simplify|convert|bind|read|load|store|keep|restore)\b/i;
/** Right before a span, these name the code that is there, even in a sentence that proposes other code. */
const NAMES_OLD_CODE =
  /\b(?:replac(?:e|ing)|instead of|rather than|renam(?:e|ing)|remov(?:e|ing)|(?:do not|don['’]t|never) (?:use|call))\s+(?:the\s+)?$/i;
const PROPOSED_AFTER =
  /^\s*(?:\w+\s+)?(?:instead|(?:would|might|may) (?:be|read|work|do|avoid|fix|make|help)|(?:is|are|reads) (?:\w+ )?(?:better|safer|simpler|shorter|clearer|cleaner|faster|enough|preferr?\w+|missing|absent|needed|required|never|not))\b/i;

const LEADS_TO_NEW_CODE = /\b(?:after|with|to|corrected|fixed|output|error)\W*$/i;
const INTRODUCES_BLOCK = /:\W*$|\b(?:this|these|following) (?:code|lines?)\b/i;

const EXPRESSION =
  /[\w\])]\(|[=;{]|\w\[|&&|\|\||\s[<>+*]\s|^(?:SELECT|UPDATE|DELETE|INSERT|import|return|await|except|catch|if|while|for)\s/;
const COMPLEXITY = /^[OΘ]\(/;
/** A name that a project made up, as `maxRetries` or `MAX_RETRIES`. `null` and `TypeError` need not be in a diff. */
const OWN_NAME = /^(?:\w+\.)*(?:[a-z]+[A-Z]|_?[A-Za-z\d]+_[A-Za-z])\w*$/;
const INTRODUCES_NAME =
  /(?:^[\s*_-]*(?:the)?|\b(?:calls?(?: to)?|uses|adds|introduces|defines|new|function|method|variable|constant|helper|renam\w+))\s*$/i;

/** The code that a comment presents as being in the pull request. Code that it proposes is not among it. */
export function quotedCodeIn(comment: string): string[] {
  const quoted: string[] = [];
  let position = 0;
  for (const block of matchesOf(FENCED_CODE, comment)) {
    const [whole, , info = "", code = ""] = block;
    const leadIn = comment.slice(position, block.index);
    quoted.push(...quotedSpans(leadIn), ...quotedLines(info.trim(), code, leadIn, position === 0));
    position = block.index + whole.length;
  }
  return [...quoted, ...quotedSpans(comment.slice(position))];
}

function quotedLines(info: string, code: string, leadIn: string, isFirst: boolean): string[] {
  if (/^(?:suggestion|console|text|mermaid)/i.test(info)) return [];
  const lines = code.split("\n").filter((line) => line.trim() !== "");
  const last = sentencesOf(leadIn.replace(CODE_SPAN, SPAN)).at(-1) ?? "";
  const isQuoted =
    !introducesProposal(last, isFirst) || NAMES_OLD_CODE.test(last.replace(/(?:this|these)?\W*$/i, " "));
  if (!/^(?:diff|patch)/i.test(info)) return isQuoted ? lines : [];
  return lines.filter((line) => /^-(?!--)/.test(line)).map((line) => line.slice(1));
}

/** Whether the sentence before a block of code offers it as a fix, and not as a quotation. */
function introducesProposal(sentence: string, isFirstBlock: boolean): boolean {
  if ([SUGGESTS, WISHES, ORDER_TO_CHANGE].some((wording) => wording.test(sentence))) return true;
  if (LEADS_TO_NEW_CODE.test(sentence)) return true;
  // A block that nothing introduces, after a complaint or after another block, is the remedy.
  return sentence === "" ? !isFirstBlock : !INTRODUCES_BLOCK.test(sentence);
}

function quotedSpans(prose: string): string[] {
  const plain = prose.replaceAll(SPAN, "");
  const spans = matchesOf(CODE_SPAN, plain).map((match) => match[2]?.trim() ?? "");
  let next = 0;
  return sentencesOf(plain.replace(CODE_SPAN, SPAN)).flatMap((sentence) =>
    matchesOf(new RegExp(SPAN, "g"), sentence).flatMap(({ index }) => {
      const code = spans[next++] ?? "";
      const before = sentence.slice(Math.max(0, index - REACH), index).replace(LEADS_UP, "");
      return isQuotation(code, before, sentence.slice(index + 1, index + REACH)) ? [code] : [];
    }),
  );
}

function isQuotation(code: string, before: string, after: string): boolean {
  const isCode = EXPRESSION.test(code)
    ? !COMPLEXITY.test(code)
    : OWN_NAME.test(code) && INTRODUCES_NAME.test(before);
  if (!isCode) return false;
  if (NAMES_OLD_CODE.test(before)) return true;
  if (PROPOSED_AFTER.test(after) || SUGGESTS.test(before) || ORDER_TO_CHANGE.test(before)) return false;
  if (STARTS_CLAUSE.test(before) && STATES_FACT.test(after)) return true;
  return ![WISHES, IMAGINES, GIVES_SAMPLE, SAYS_ABSENT].some((wording) => wording.test(before));
}
