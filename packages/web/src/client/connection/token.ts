/** The tab's own token, and in the browser's storage those of all links that were opened and not signed out. */
const KEY = "casebook token";
const DESTINATION = "casebook destination";
/** Such as `#token=abc`, or `#token=abc/label?check=recovery`. */
const TOKEN_AND_PAGE = /^#token=([\w-]+)(?:#?(\/.+))?/;

/**
 * Moves a link's token out of the address bar, where it could be seen or copied. Says if there was one.
 * The link leads to the page that follows its token, or else to the last one that was refused for lack of it.
 */
export function takeToken(): boolean {
  const [, token, page] = TOKEN_AND_PAGE.exec(location.hash) ?? [];
  if (token === undefined) return false;
  localStorage.setItem(KEY, [...new Set([...knownTokens(), token])].join(" "));
  giveToThisTab(token);
  history.replaceState(null, "", page ? `#${page}` : (localStorage.getItem(DESTINATION) ?? "#/"));
  localStorage.removeItem(DESTINATION);
  return true;
}

export function keepDestination(): void {
  localStorage.setItem(DESTINATION, location.hash || "#/");
}

export function giveToThisTab(token: string): void {
  // Another link may be another person or workspace, to whom this tab's notes and undos do not belong.
  if (token !== sessionStorage.getItem(KEY)) sessionStorage.clear();
  sessionStorage.setItem(KEY, token);
}

export function knownTokens(): string[] {
  return localStorage.getItem(KEY)?.split(" ").filter(Boolean) ?? [];
}

/** Whether the tab has never had a token. */
export function isNewTab(): boolean {
  return sessionStorage.getItem(KEY) === null;
}

export function currentToken(): string {
  return knownTokens().find((token) => token === sessionStorage.getItem(KEY)) ?? "";
}

/** Forgets this tab's link, in every tab of the browser. */
export function signOut(): void {
  const own = currentToken();
  const others = knownTokens().filter((token) => token !== own);
  localStorage.setItem(KEY, others.join(" "));
  giveToThisTab("");
  location.replace("#/");
  location.reload();
}

/** Whether another tab has just signed this one's link out. */
export function wasSignedOut({ key }: StorageEvent): boolean {
  return key === KEY && Boolean(sessionStorage.getItem(KEY)) && currentToken() === "";
}
