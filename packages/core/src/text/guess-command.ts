/** The quoted `cmd:` form of what looks like a command or a Python script that was given without it. */
export function guessCommand(spec: string): string | undefined {
  if (/^[^\s:]+ +\S/.test(spec)) return `"cmd:${spec}"`;
  return spec.endsWith(".py") ? `"cmd:python3 ${spec}"` : undefined;
}
