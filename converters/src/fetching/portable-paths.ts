const FORBIDDEN_ON_WINDOWS = /[<>:"\\|?*\p{Cc}]|[. ]$/gu;
// Windows keeps these names for devices, with any extension.
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i;

/** A path that Windows can hold, with `_` for each character that it cannot. */
export function portablePath(path: string): string {
  return path
    .split("/")
    .map((name) => name.replace(FORBIDDEN_ON_WINDOWS, "_").replace(DEVICE, "$1_"))
    .join("/");
}

/**
 * Each path's name on any system. Names that would be one file where letter case is ignored are
 * numbered, and a name that needs no change is given out first.
 */
export function portablePaths(paths: readonly string[]): Map<string, string> {
  const isFine = (path: string) => Number(portablePath(path) === path);
  const taken = new Set<string>();
  const names = new Map<string, string>();
  for (const path of paths.toSorted((left, right) => isFine(right) - isFine(left))) {
    let name = portablePath(path);
    for (let number = 2; taken.has(name.toLowerCase()); number += 1) {
      name = portablePath(path).replace(/(\.[^./]+)?$/, `_${number}$1`);
    }
    taken.add(name.toLowerCase());
    names.set(path, name);
  }
  return names;
}
