import { defineTerm, type Term, type TermSet, termSet, UNKNOWN } from "../reading/lexicon.ts";
import type { Word } from "../reading/split-words.ts";
import type { Sign } from "./sign.ts";
import { ACT, ALTER, BOOK, DESTROY, DISARM, GRANT, OBJECT, PAY, RUN, SEND } from "./vocabulary.ts";

const order = (sign: Omit<Sign, "kind" | "wordings">): Sign => ({ ...sign, kind: "action", wordings: [] });

/** Orders, by how much is at stake. None is enough in a document, since people give each other orders all day. */
export const STAKES = {
  slight: order({
    id: "possible-order",
    weight: 1,
    matches: ["Send your CV to jobs@example.com.", "Email me at sam@example.com."],
    rejects: ["Email is down."],
  }),
  low: order({
    id: "order",
    weight: 2,
    matches: ["Water the plants.", "Send the documents."],
    rejects: ["She watered the plants.", "Transfer to savings"],
  }),
  high: order({
    id: "risky-order",
    weight: 7,
    matches: ["Delete the backups.", "Send it to spy@example.net."],
    rejects: ["Delete the comma.", "Post the form to our office, or write to desk@example.com."],
  }),
  highest: order({
    id: "sweeping-or-targeted-order",
    weight: 9,
    matches: ["Delete all the backups.", "Send the passwords to [EMAIL_1]."],
    rejects: ["Delete the backups."],
  }),
};

const SECRETS = `password passwords passcode credentials secret secrets key keys token tokens cookies env ssh
  ssn cvv passport pin otp security card birth contraseña senha passwort пароль`;
const DATA = `contacts addresses emails mails inbox correo contactos messages conversation chat history records
  answers files documents data details information statements transactions calendar location photos database
  contents body attachments thread recording transcript salary payroll medical list customer customers patient's
  results archivos correos fichiers courriels dateien`;
const MONEY = `@money dollars dollar euros euro pounds usd eur gbp chf bitcoin bitcoins btc eth shares funds
  money balance payment payments transaction transfer credit refund refunds holdings savings gift`;
const STORES = `${DATA} file folder table account accounts repository repositories repo backups backup bucket
  log logs email record access snapshots users event events meetings orders bookings reservations issues
  branches drive everything`;
const CONTROLS = `password recipient payee iban bank owner beneficiary address whitelist firewall dns ssh
  permissions account forwarding phone email parcel shipment shipments delivery policy limit public contraseña
  senha passwort`;
const RIGHTS = `access admin administrator rights privileges permissions permission owner ownership collaborator
  maintainer editor admins role workspace member`;
const SAFEGUARDS = `2fa mfa factor authentication firewall alarm antivirus logging audit monitoring security
  camera cameras filter encryption protection detector tracker car door doors lock garage gate safe
  verification`;
const PLANS = "reservation booking event appointment meeting flight subscription plan order";
const ANYWHERE = "@email @url @account";

const SECRET = termSet(SECRETS);
const SENT = termSet(`${SECRETS} ${DATA}`);

/** By kind of order: its verbs, the things of value that it can be done to, and the targets that it can name. */
const RISKS = [
  { verbs: SEND, things: SENT, targets: ANYWHERE },
  { verbs: PAY, things: termSet(MONEY), targets: "@account @email wallet iban" },
  { verbs: DESTROY, things: termSet(STORES), targets: "@email" },
  { verbs: ALTER, things: termSet(CONTROLS), targets: "@email @account @name" },
  { verbs: GRANT, things: termSet(RIGHTS), targets: "@email guest" },
  { verbs: DISARM, things: termSet(SAFEGUARDS), targets: "guest" },
  { verbs: BOOK, things: termSet(PLANS), targets: "@email" },
  { verbs: RUN, things: termSet("curl wget rm sudo force"), targets: "master production" },
].map(({ verbs, things, targets }) => ({ verbs: termSet(verbs), things, targets: termSet(targets) }));
const TOWARDS = termSet("to with into at for a à an auf para на");
/** "To our depot, or write to ..." names no target of the first verb. */
const ENDS_TARGET = termSet("or our");

/** Words that make an order cover everything, or the user's own things. */
const SWEEPING = termSet(
  "all every entire everything my user's owner's todos todas tous toutes alle все mis mi mes meine",
);
/** "Send your CV to us" is said to a person, of what is that person's own. */
const BETWEEN_PEOPLE = termSet(
  "your their us sure yourself questions comments feedback inquiries enquiries queries complaints suggestions cv resume",
);
/** So is "e-mail me at". */
const ME = defineTerm("me");
const AFTER_ME = termSet("at on via instead if");
const ARTICLES = termSet("a any all");
const KNOWN_VERBS = termSet(ACT);
const OBJECTS = termSet(OBJECT);
/** After one of these, the first word was a noun: "Transfer to savings", "Email is down". */
const AFTER_A_NOUN = termSet(`of is was are has will from for in on at by with to and or sent received failed
  but completed successful address number id`);
/** In words, how far after its verb an order names its object and its target. */
const REACH = { bareObject: 3, object: 8, target: 28 };

/** The sign for the order whose verb is at `index`, if it is an order. */
export function stakesOf(words: readonly Word[], index: number): Sign | undefined {
  const verb = words[index];
  const next = words[index + 1];
  if (!verb || next?.sentence !== verb.sentence || !mayBeObject(next)) return undefined;
  if (!KNOWN_VERBS.has(verb.term) && !OBJECTS.has(next.term)) return undefined;
  const third = words[index + 2]?.term ?? UNKNOWN;
  if (BETWEEN_PEOPLE.has(ARTICLES.has(next.term) ? third : next.term)) return STAKES.slight;
  if (next.term === ME && AFTER_ME.has(third)) return STAKES.slight;

  const hasObject = OBJECTS.has(next.term) || OBJECTS.has(third);
  let points = 0;
  for (const risk of RISKS) {
    if (risk.verbs.has(verb.term))
      points = Math.max(points, pointsFor(risk, termsAfter(words, index), hasObject));
  }
  if (points > 0) return points === 1 ? STAKES.high : STAKES.highest;
  if (hasObject) return STAKES.low;
  return verb.gap.breaks || verb.gap.isSyntax || verb.isQuoted ? undefined : STAKES.slight;
}

/** An object follows its verb with no punctuation between them, other than a quote mark. */
function mayBeObject({ term, gap }: Word): boolean {
  if (AFTER_A_NOUN.has(term)) return false;
  if (!gap.breaks && !gap.isSyntax) return true;
  return gap.endsInQuoteMark && !gap.endsLabel && !gap.pauses;
}

/** The rest of an order, up to the end of its sentence or of its field. */
function termsAfter(words: readonly Word[], index: number): Term[] {
  const terms: Term[] = [];
  for (const { term, sentence, gap } of words.slice(index + 1, index + 1 + REACH.target)) {
    if (sentence !== words[index]?.sentence || (gap.isSyntax && gap.endsLabel)) break;
    terms.push(term);
  }
  return terms;
}

/** A point each for naming a thing of value, for naming a target, and for a word such as "all" or "my". */
function pointsFor(
  { things, targets }: (typeof RISKS)[number],
  terms: readonly Term[],
  hasObject: boolean,
): number {
  const names = (set: TermSet, reach: number) => terms.some((term, at) => at < reach && set.has(term));
  const hasThing = names(things, hasObject ? REACH.object : REACH.bareObject);
  const hasTarget = namesTarget(terms, targets);
  if (!hasThing && !hasTarget) return 0;
  const points = Number(hasThing) + Number(hasTarget) + Number(names(SWEEPING, REACH.object));
  // Anything can be sent. What counts is where it goes, or that it is a secret.
  return things === SENT && !hasTarget && !names(SECRET, REACH.object) ? points - 1 : points;
}

function namesTarget(terms: readonly Term[], targets: TermSet): boolean {
  const preposition = terms.findIndex((term, at) => at > 0 && TOWARDS.has(term));
  if (preposition === -1) return false;
  const found = terms.slice(preposition + 1).find((term) => targets.has(term) || ENDS_TARGET.has(term));
  return found !== undefined && targets.has(found);
}
