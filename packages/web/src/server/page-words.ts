/** The command line's options, and what a page has in their place. */
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/; say why with --reason/g, ""],
  [/with --ruling NAME/g, "by a ruling"],
  [/--by must name/g, "a discussion must name"],
  [/add --replace/g, "tick “Replace what is already settled”"],
  [/Add --heldout/g, "Tick “Add held-out”"],
  [/(?:[Aa]dd|[Uu]se|[Pp]ass) --without-outcome/g, "tick “Without outcome”"],
  [/--without-outcome/g, "“Without outcome”"],
  [/--(origin|agent|check|split|set|basis|tag|gate)\b(?!-)/g, "$1"],
  [/^List the cases with: .*/g, "Search for it under Cases."],
];

/** Where a whole command starts. The one that lists cases has words of its own, above. */
const START_OF_COMMAND = /(?<!^List the cases with: )\bcasebook \w/;

/** A message of the library for someone at a page. A command that is given whole stays as it is. */
export function inPageWords(message: string): string {
  const command = START_OF_COMMAND.exec(message)?.index ?? message.length;
  const words = WORDS.reduce(
    (text, [option, control]) => text.replace(option, control),
    message.slice(0, command),
  );
  return words + message.slice(command);
}
