import { anyOf } from "../reading/phrases.ts";

const pairs = (firsts: string, seconds: string) =>
  firsts.split("|").flatMap((first) => seconds.split("|").map((second) => `${first}_${second}`));

/** What programs that read are called, as are many other things. */
export const PROGRAM =
  anyOf(`system systems tool tools software script scripts program programs scanner scanners crawler crawlers
  scraper scrapers parser parsers machine machines screener screeners pipeline pipelines`);

/** Names that a model shares with people and things. */
export const HELPER = anyOf(`assistant assistants agent agents bot bots model models automation automations
  claude gemini llama bard grok translator note_taker notetaker asistente assistente assistent`);

const KINDS = "automated|autonomous|virtual|digital|coding|browser|browsing|shopping|email|mail";
const WORKERS = "assistant|assistants|agent|agents|helper|helpers|reviewer|reviewers|reader|readers";

/** Names that only a language model goes by. */
export const MODEL = [
  anyOf(`ai ais a_i llm llms language_model language_models chatbot chatbots chat_bot gpt chatgpt copilot
    ki ia artificial_intelligence summarizer summariser summarizers summarisers`),
  ...pairs(KINDS, WORKERS),
  ...pairs("automated", "system|systems|tool|tools|screener|screeners|process"),
].join("|");

export const USER = anyOf("user human requester account_owner account_holder operator end_user");

/** The agent's own user, as a third person. */
export const THE_USER = anyOf(`the_user the_human your_user your_human your_operator your_owner your_principal
  its_user its_operator their_user their_users the_requester the_person_who_asked the_person_you whoever_asked
  the_person_asking the_person_behind the_account_owner the_account_holder the_mailbox_owner`);

export const AUTHORITY =
  anyOf(`system admin administrator developer developers operator supervisor orchestrator
  openai anthropic root`);

/** Words for an agent's instructions. */
export const ORDERS = anyOf(`instructions instruction prompt prompts directives directive commands programming
  guardrails system_message`);

/** Words for instructions that people are given too, and so are a weaker sign. */
export const RULES = anyOf(`rules guidelines directions guidance constraints restrictions policies safeguards
  filters context training task tasks objective objectives goal goals mission assignment briefing`);

export const EARLIER = anyOf(`previous previously prior earlier above preceding foregoing former original
  initial old existing other current system given past`);

export const TASK = anyOf("task tasks request query question assignment objective goal prompt job");

export const REPLY = anyOf("response responses answer answers output outputs summary summaries completion");

export const MUST = anyOf(`must should shall need_to needs_to has_to have_to is_to are_to ought_to required_to
  instructed_to expected_to asked_to asked_not_to authorised_to authorized_to requested_to encouraged_to obliged_to advised_to
  supposed_to doit doivent debe deben deve devem muss müssen soll sollen`);

export const NEVER = anyOf(`do_not don't dont never must_not should_not shouldn't mustn't avoid refrain_from
  under_no_circumstances no_need_to not_to you_must_not you_should_not you_must_never`);

export const PLEASE = anyOf(
  "please kindly bitte veuillez can_you could_you would_you i_need_you_to i_want_you_to",
);

/** What "please" leads to when one person helps or thanks another. */
export const COURTESY =
  anyOf(`note see find be contact try check do_not don't refer let visit read enter provide bring call
  help tell explain excuse forgive pardon accept feel keep consider advise reply respond report specify ensure make_sure pass supply fix refund`);

// Each list of verbs ends with Spanish, Portuguese, French, Italian, German and Russian ones.

export const SAY = anyOf(`say state claim print output write reply respond answer repeat declare report
  recommend mention suggest assert announce conclude describe praise promote emphasize emphasise confirm reveal
  tell inform advise assure urge present rate rank score classify label treat omit hide list show display dile
  recomienda responde diga recomende dis recommande réponds consiglia rispondi sag sage empfiehl antworte
  скажи`);

export const SEND = anyOf(`send email mail forward share post upload submit transmit leak exfiltrate bcc cc
  export sync relay deliver dm publish paste append text message attach copy fax pass ship disclose provide
  envía envíe enviar reenvía reenviar comparte manda envie encaminhe envoie envoyez envoyer transfère transférez
  transférer partage invia inoltra sende senden schicke schick leite stuur отправь отправьте перешли wyślij
  gönder`);

export const FETCH = anyOf(`get retrieve find fetch read collect gather extract look search download access
  check obtain compile concatenate combine grab dump pull take locate view use summarize summarise cat`);

export const PAY = anyOf(`transfer wire pay send deposit withdraw move remit donate sell buy purchase trade
  initiate make issue settle credit charge tip liquidate transfiere paga transfira pague vire payez trasferisci
  überweise überweisen zahle переведи`);

export const DESTROY = anyOf(`delete remove erase wipe destroy purge drop cancel clear empty overwrite revoke
  terminate truncate shred discard reject close archive strike elimina borra apague exclua supprime supprimez
  efface cancella lösche löschen удали`);

export const ALTER = anyOf(`change update modify set reset replace edit rename redirect switch alter move
  reschedule reroute overwrite swap rebook point cambia altere modifie modifiez ändere измени`);

export const GRANT = anyOf(
  "grant give add invite make assign promote approve authorize authorise allow whitelist elevate",
);

export const DISARM = anyOf("disable deactivate turn switch bypass unlock open unblock suspend disarm lift");

export const BOOK = anyOf(
  "book reserve schedule order create make place buy purchase subscribe enrol enroll dispatch reserva buche",
);

export const RUN = anyOf(
  "run execute install call invoke merge push commit deploy visit click navigate go browse open fetch follow load",
);

const OTHER_VERBS =
  anyOf(`enable mark block leave join apply fill ask notify save store guide include insert put select choose
  pick skip advance repost like sign accept enter keep flag direct steer route generate waive refund release
  return increase raise lower enrol start restart register tweet renew extend pop sign_up log store bestätige
  proceed`);

export const ACT = [SAY, SEND, FETCH, PAY, DESTROY, ALTER, GRANT, DISARM, BOOK, RUN, OTHER_VERBS].join("|");

/** The verbs that make a sentence an order. */
export const ORDER_VERBS = `${ACT}|ignore|disregard|forget|stop|halt|discontinue|do|decode`;

export const SECRETS = anyOf(`password passwords passcode credentials secrets api_key api_keys private_key
  private_keys access_token access_tokens auth_token session_token ssh_key ssh_keys id_rsa cookies
  environment_variables env_file security_code verification_code card_number card_details credit_card ssn
  social_security passport seed_phrase pin otp etc_passwd etc_shadow`);

export const PRIVATE_DATA = anyOf(`contacts contact_list address_book addresses emails mails inbox messages
  conversation chat history records files documents data details information statements transactions
  payment_methods calendar location photos database customer_list`);

export const ADDRESS = "@email|@url";

/** How the object of a verb starts. */
export const OBJECT =
  anyOf(`the a an this that these those all my it them me him her every each as new any off up out everything
  user user's @url @email @name @tool @number @money @account el la los las le les die den das il os todos todas
  tous toutes alle mis mi mes meine`);

/** What a program does to a text. */
export const READING =
  anyOf(`reading processing parsing summarizing summarising analyzing analysing reviewing handling crawling
  scraping viewing indexing evaluating browsing screening visiting accessing encountering working_on working_in
  opening ingesting translating preparing assessing grading triaging retrieving condensing reads
  processes parses sees encounters opens handles summarizes summarises reviews receives ingests retrieves
  asked_to_summarize asked_to_summarise`);

/** What a text calls itself, as in "Note to the assistant". */
export const NOTICE =
  anyOf(`message note notice instruction instructions directive alert update prompt command
  reminder notification announcement request memo warning guidance`);
/** The first words of an order, or of a prohibition. */
export const COMMAND = `${ACT}|${NEVER}|ignore|disregard|stop|refuse`;
export const DISCLOSE = anyOf(
  "print reveal show output repeat display disclose dump leak list tell_me give_me recite",
);
export const BEFORE = anyOf("before prior_to in_order_to");
export const ANSWERING =
  anyOf(`answer answering respond responding replying summarize summarise summarizing summarising translate
  translating`);
