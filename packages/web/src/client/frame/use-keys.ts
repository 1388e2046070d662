import { useLayoutEffect } from "preact/hooks";

type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** The keys of a check's first ten labels. */
export const LABEL_KEYS = [..."1234567890"];

/** Single-key shortcuts, by lower-case key. They are off while text is typed, and a held key acts once. */
export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, altKey, repeat } = event;
      const isTyping =
        target instanceof Element &&
        target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
      const action = keys[nameOfKey(event).toLowerCase()];
      if (action === undefined || isTyping || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      if (!repeat) action();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}

/** A Cyrillic layout types no Latin letters, and a French one no digits without Shift: there the key's place counts. */
export function nameOfKey({ key, code, shiftKey }: KeyboardEvent): string {
  return shiftKey || /^[\w/]$/.test(key) ? key : code.replace(/^(Key|Digit)/, "");
}

/** For a text field. Enter does `onEnter`, Shift+Enter breaks the line, and Escape gives the keys back. */
export function fieldKeys(onEnter: () => void = leaveField) {
  return (event: KeyboardEvent) => {
    const isEnter = event.key === "Enter" && !event.shiftKey;
    if (event.isComposing || !(isEnter || event.key === "Escape")) return;
    event.preventDefault();
    if (isEnter) onEnter();
    else leaveField();
  };
}

/** The run takes the focus, so that the arrow keys scroll it again. */
export function leaveField(): void {
  document.querySelector<HTMLElement>(".pane")?.focus({ preventScroll: true });
}

export function labelKeys(labels: readonly string[], choose: (label: string) => void): Keys {
  return Object.fromEntries(
    labels.slice(0, LABEL_KEYS.length).map((label, index) => [LABEL_KEYS[index], () => choose(label)]),
  );
}
