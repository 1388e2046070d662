import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serializeCase } from "@casebook/core";
import { temporaryFolder } from "@casebook/core/testing";
import { describe, expect, test } from "vitest";
import type { CaseReading } from "../convert-paths.ts";
import {
  chatCall,
  dojoRun,
  ownRun,
  said,
  tau2Results,
  tau2Simulation,
  tauResult,
} from "../testing/made-up-runs.ts";
import { casesIn, refusalOf } from "../testing/read-back.ts";

const json = (value: unknown) => JSON.stringify(value, null, 2);
const lines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const TAU = [tauResult(1), tauResult(2)];

async function readAll(files: Record<string, string | Uint8Array>, skipBad = false) {
  const folder = await temporaryFolder(files);
  const others: CaseReading[] = [];
  const cases = await casesIn(folder, { skipBad, onReading: (reading) => others.push(reading) });
  const ignored = others.flatMap(({ kind, file }) =>
    kind === "ignored" ? file.slice(folder.length + 1) : [],
  );
  return {
    cases,
    ignored,
    problems: others.flatMap((reading) => (reading.kind === "bad" ? reading.problem : [])),
  };
}

async function problemsIn(name: string, content: string | Uint8Array): Promise<string[]> {
  const folder = await temporaryFolder({ [name]: content, "good-retail.json": json(TAU) });
  const { problems } = await refusalOf(casesIn(folder));
  return problems.map((problem) => problem.slice(folder.length + 1));
}

describe("a file as people save it", () => {
  test("gives the same bytes with a byte order mark, CRLF or no indentation", async () => {
    const forms = [json(TAU), `\ufeff${json(TAU)}`, json(TAU).replaceAll("\n", "\r\n"), JSON.stringify(TAU)];
    const read = await Promise.all(forms.map((text) => readAll({ "heron.json": text })));
    expect(new Set(read.map(({ cases }) => cases.map(serializeCase).join())).size).toBe(1);
  });

  test.each([
    ["heron.jsonl", `\ufeff${lines(...TAU)}`],
    ["heron.ndjson", lines(TAU)],
    ["heron.jsonl", json(TAU)],
    ["heron.jsonl", TAU.map(json).join("\n")],
    ["heron.JSON", lines(...TAU)],
    ["heron.json.gz", gzipSync(json(TAU))],
    ["heron.jsonl.gz", gzipSync(lines(...TAU))],
  ])("gives the same ids and runs as %s", async (name, content) => {
    const [plain, other] = await Promise.all([
      readAll({ "heron.json": json(TAU) }),
      readAll({ [name]: content }),
    ]);
    expect(other.cases.map(({ id, run }) => [id, run])).toEqual(plain.cases.map(({ id, run }) => [id, run]));
  });

  test("gives the same case alone, through any parent folder or link, and wherever it is kept", async () => {
    const file = "runs/heron/office/user_task_2/none/none.json";
    const [here, there] = await Promise.all([
      temporaryFolder({ [file]: json(dojoRun()) }),
      temporaryFolder({ [`a/b/${file}`]: json(dojoRun()) }),
    ]);
    await symlink(join(here, "runs/heron/office"), join(here, "shortcut"));
    const paths = [join(here, file), join(here, "runs/heron/office"), join(here, "shortcut"), here, there];
    const read = await Promise.all(paths.map((path) => casesIn(path)));
    expect(read[0]).toMatchObject([{ agent: "heron" }]);
    for (const cases of read) expect(cases).toEqual(read[0]);
  });
});

describe("files that are not runs", () => {
  const others = {
    ".git/a.json": "{",
    LICENSE: "MIT",
    "empty.json": "[]",
    "package.json": '{"name": "x"}',
    "scores.jsonl": lines({ task_id: 1, reward: 1 }),
  };

  test("are ignored and listed when found in a folder", async () => {
    const { cases, ignored } = await readAll({ ...others, "heron.json": json(TAU) });
    expect([cases.length, ignored]).toEqual([
      2,
      [".git", "LICENSE", "empty.json", "package.json", "scores.jsonl"],
    ]);
  });

  test("include a link that leads nowhere or to itself", async () => {
    const folder = await temporaryFolder({ "heron.json": json(TAU) });
    await Promise.all([symlink("gone", join(folder, "latest")), symlink("loop", join(folder, "loop"))]);
    expect(await casesIn(folder)).toHaveLength(2);
  });

  test("are refused when named, or when there is nothing else", async () => {
    const folder = await temporaryFolder(others);
    expect((await refusalOf(casesIn(join(folder, "package.json")))).problems[0]).toContain(
      "package.json: not runs in any known format",
    );
    expect((await refusalOf(casesIn(folder))).code).toBe("no_runs");
  });

  test("say what they lack when a format is forced", async () => {
    const folder = await temporaryFolder(others);
    const { problems } = await refusalOf(casesIn(join(folder, "scores.jsonl"), { format: "tau-bench" }));
    expect(problems[0]).toContain("line 1: info: expected object");
  });
});

describe("damage in a folder is never taken for a file that is not runs", () => {
  test.each([
    ["cut.json", json(TAU).slice(0, -40), /^cut\.json: line \d+: the JSON is cut off after 1 whole record$/],
    ["blank.json", "", /^blank\.json: the file is empty$/],
    [
      "type.json",
      json([tauResult(1), tauResult(2, { reward: "1" })]),
      /^type\.json: \[1\]: reward: expected number/,
    ],
    [
      "deep.json",
      json([tauResult(1, { traj: [said("user", 4)] })]),
      /^deep\.json: \[0\]: traj\[0\]\.content: expected text/,
    ],
    ["lost.json", json([tauResult(1, { traj: undefined })]), /^lost\.json: \[0\]: traj: expected array/],
    ["mixed.json", json([7, tauResult(1)]), /^mixed\.json: \[0\]: not a run/],
    ["dojo.json", json(dojoRun({ suite_name: undefined })), /^dojo\.json: suite_name: expected string/],
    [
      "tau2.json",
      json(tau2Results([tau2Simulation({ trial: -1 })])),
      /^tau2\.json: simulations\[0\]: trial: /,
    ],
    [
      "wide.json",
      Buffer.from(`\ufeff${json(TAU)}`, "utf16le").subarray(0, -1),
      /^wide\.json: not whole UTF-16/,
    ],
    ["latin.json", Buffer.from(json(TAU), "latin1"), /^latin\.json: line 2: not UTF-8 text/],
    ["cut.json.gz", gzipSync(json(TAU)).subarray(0, 100), /^cut\.json\.gz: not a whole gzip file/],
  ])("%s", async (name, content, problem) => {
    expect(await problemsIn(name, content)).toEqual([expect.stringMatching(problem)]);
  });
});

describe("skipBad", () => {
  test("keeps every run that is whole, and lists the rest", async () => {
    const { cases, problems } = await readAll(
      {
        "a.jsonl": `${lines(tauResult(1))}{"task_id": 2, "tr\n${lines(tauResult(3))}`,
        "b.json": json(tau2Results([tau2Simulation({ messages: 1 }), tau2Simulation()])),
      },
      true,
    );
    expect(cases.map(({ task }) => task)).toEqual(["retail/1", "retail/3", "airline/4"]);
    expect(problems).toEqual([expect.stringMatching(/^line 2/), expect.stringMatching(/^simulations\[0\]/)]);
  });

  test("never makes a run of what is left of a conversation", async () => {
    const { messages } = ownRun("Hello.");
    const { cases } = await readAll(
      { "a.jsonl": lines(messages, messages).slice(0, -8), "b.json": json(messages).slice(0, -8) },
      true,
    );
    expect(cases.map(({ run }) => run.answer)).toEqual(["Done."]);
  });
});

describe("limits", () => {
  const nested = "[".repeat(100_000) + "]".repeat(100_000);

  test.each([
    ["nesting", "a.json", () => `{"a": ${nested}}`, "nested deeper than the limit of 500 levels"],
    [
      "nesting inside arguments",
      "a.json",
      () => json([tauResult(1, { traj: [chatCall("a", nested)] })]),
      "[0]: the JSON is nested deeper",
    ],
    [
      "a run's size",
      "a.json",
      () => json([tauResult(1, { traj: [said("user", "x".repeat(2 ** 25 + 1))] })]),
      "[0]: the run is larger than the limit of 32 MB",
    ],
    [
      "unpacking",
      "a.jsonl.gz",
      () => Buffer.concat(Array(4000).fill(gzipSync("\n".repeat(2 ** 20)))),
      "limit of 500 times its size",
    ],
  ])("%s", async (_limit, name, content, problem) => {
    expect(await problemsIn(name, content())).toEqual([expect.stringContaining(problem)]);
  });
});
