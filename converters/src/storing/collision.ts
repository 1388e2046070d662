import { type Case, CasebookError, oneLine, serializeCase } from "@casebook/core";

/** What converting decides of a case. Where its file was, and what people added later, are no part of it. */
export function contentOf(subject: Case): string {
  const labels = subject.labels.filter(({ status }) => status === "draft");
  return serializeCase({
    ...subject,
    split: "dev",
    source: { file: "" },
    claims: undefined,
    formerHash: undefined,
    labels,
  });
}

export function describeCase({ agent, task, trial }: Case): string {
  return `agent ${oneLine(agent, 80)}, task ${oneLine(task, 120)}, trial ${trial}`;
}

export function placeOf(file: string, { source }: Pick<Case, "source">): string {
  return source.place === undefined ? file : `${file} ${source.place}`;
}

export function collision(subject: Case, places: [string, string]): CasebookError {
  return new CasebookError("id_collision", `Two different runs are both ${describeCase(subject)}.`, {
    problems: places,
    next: "Nothing was changed. Convert them separately, each with its own --agent or --origin, or tell them apart with --trial-field.",
  });
}
