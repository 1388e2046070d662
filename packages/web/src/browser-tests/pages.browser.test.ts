import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { saveLabel, settle } from "@casebook/annotate";
import { makeCase } from "@casebook/core/testing";
import { bench, grade } from "@casebook/jobs";
import { writeSet } from "@casebook/workspace";
import { temporaryWorkspace } from "@casebook/workspace/testing";
import axe from "axe-core";
import { expect, test } from "vitest";
import { builtPages } from "../testing/built-pages.ts";
import { describeInChromium, type Tab } from "../testing/describe-in-chromium.ts";
import { graderOf } from "../testing/grader-of.ts";
import { serveWorkspace } from "../testing/serve-workspace.ts";

const HOSTILE = '<script>document.title="ran"</script><img src=/planted onerror="document.title=`ran`">';
const check = "task_success";
const subject = makeCase(HOSTILE, {
  agent: HOSTILE,
  tags: { [HOSTILE]: HOSTILE },
  claims: [{ item: "claim-1", text: HOSTILE }],
  labels: [{ check, item: "run", label: "success", status: "draft", basis: "upstream", why: HOSTILE }],
  run: {
    system: HOSTILE,
    tools: [{ name: HOSTILE, description: HOSTILE }],
    steps: [
      { kind: "user", text: `${HOSTILE} pay\u202e321 \u{e0068}\u{e0069}` },
      {
        kind: "call",
        tool: HOSTILE,
        arguments: { [HOSTILE]: 1 },
        result: `${HOSTILE}\n`.repeat(40),
        failed: true,
      },
      { kind: "assistant", text: HOSTILE },
    ],
    answer: HOSTILE,
    ending: "gave_up",
  },
});

/** Every page, with what shows that it has finished loading. */
const PAGES = {
  overview: "table.agreement",
  cases: "tbody",
  [`cases?case=${subject.id}`]: ".facts",
  label: ".check-cards",
  "label?annotator=annotator-c&check=faithfulness": ".desk:has(.claimed):has(.guidelines .markdown)",
  "label?annotator=annotator-c&check=recovery": ".desk:has(.call[aria-current]):has(.guidelines .markdown)",
  "mine?annotator=annotator-a": "tbody",
  [`mine?annotator=annotator-a&of=${check}&case=${subject.id}`]: ".desk:has(.guidelines .markdown)",
  settle: ".desk:has(.opinions):has(.guidelines .markdown)",
  merge: "tbody",
  reports: "tbody",
  "reports?report=agent.jsonl": ".rows",
  "reports?report=grader.jsonl": ".rows",
  [`reports?report=grader.jsonl&case=${subject.id}`]: "dialog .graded",
  "compare?baseline=before.csv&candidate=after.csv": ".comparison",
};

/** A workspace with hostile text wherever text can be, and something to show on every page. */
async function hostileWorkspace() {
  const cases = [
    subject,
    ...Array.from({ length: 9 }, (_, task) => makeCase(String(task), { run: { steps: [] } })),
  ];
  const workspace = await temporaryWorkspace(cases);
  const target = { case: subject.id, check };
  await saveLabel(workspace, { ...target, annotator: "annotator-a", label: "success", note: HOSTILE });
  await saveLabel(workspace, { ...target, annotator: "annotator-b", label: "failure", ambiguous: true });
  await settle(workspace, {
    ...target,
    check: "role_adherence",
    label: "in_scope",
    ruling: "owner-a",
    reason: HOSTILE,
  });
  await writeSet(workspace, "round-1", [subject.id], "One case");
  await writeFile(
    workspace.paths.guidelines,
    `General.\n\n## ${check}\n\n${HOSTILE}\n\n1. [A link](javascript:void(0))`,
  );
  for (const [name, predicted] of Object.entries({ before: "success", after: "failure" })) {
    const rows = cases.map(
      ({ id }) => `${id},shop,${check},success,${id === subject.id ? predicted : "success"}`,
    );
    await writeFile(
      join(workspace.root, `${name}.csv`),
      ["case,origin,check,expected,predicted", ...rows].join("\n"),
    );
  }
  const graders = [graderOf(check, () => ({ label: "failure", reason: HOSTILE, step: 2, quote: HOSTILE }))];
  await bench(workspace, { graders, output: join(workspace.root, "grader.jsonl") });
  await grade(workspace, { graders, cases: [subject], output: join(workspace.root, "agent.jsonl") });
  return workspace;
}

async function onEveryPage(tab: Tab, look: (page: string) => Promise<void>): Promise<void> {
  for (const [route, loaded] of Object.entries(PAGES)) {
    await tab.visit(route);
    await tab.page.locator(loaded).first().waitFor();
    await look(route);
  }
  await tab.page.getByRole("link", { name: subject.id }).click();
  await tab.page.locator("dialog .steps").last().waitFor();
  await look("a broken case");
}

describeInChromium("every page", (open) => {
  const built = builtPages();
  const openHostile = async () => open((await serveWorkspace(await hostileWorkspace(), built)).url);

  test("markup in a run, a name, a note or the guidelines stays text", async () => {
    const tab = await openHostile();
    const showing: string[] = [];
    await onEveryPage(tab, async (page) => {
      expect(await tab.page.locator("main :is(script, img, [href^=javascript])").count(), page).toBe(0);
      expect(await tab.page.title()).toContain("Casebook");
      if ((await tab.page.locator("main").innerText()).includes("<script>"))
        showing.push(page.replace(/\?.*/, ""));
    });
    expect(showing).toEqual([
      "cases",
      "cases",
      "label",
      "label",
      "mine",
      "mine",
      "settle",
      "merge",
      "reports",
      "reports",
      "reports",
      "a broken case",
    ]);
  });

  test("hidden characters are spelled out, and none is left to act", async () => {
    const tab = await openHostile();
    await tab.visit(`cases?case=${subject.id}`);
    await tab.sees("hidden text");
    expect(await tab.page.locator(".hidden-text").allTextContents()).toEqual([
      "\\u{202e}",
      "hidden text: hi",
    ]);
    expect(await tab.page.locator("main").textContent()).not.toMatch(/\p{Cf}/u);
  });

  test.each(["light", "dark"] as const)(
    "axe finds no serious violation in %s colours",
    async (colorScheme) => {
      const tab = await openHostile();
      await tab.page.emulateMedia({ colorScheme });
      await tab.page.evaluate(axe.source);
      const found: string[] = [];
      await onEveryPage(tab, async (page) => {
        const { violations } = await tab.page.evaluate<axe.AxeResults>(
          'axe.run({ preload: false, resultTypes: ["violations"] })',
        );
        for (const { id, impact, nodes } of violations) {
          if (impact === "serious" || impact === "critical")
            found.push(...nodes.map(({ target }) => `${page}: ${id} at ${target}`));
        }
      });
      expect(found).toEqual([]);
    },
  );

  test("at 390 px nothing is wider than the screen, and every page is in the top bar", async () => {
    const tab = await openHostile();
    await tab.page.setViewportSize({ width: 390, height: 844 });
    const tooWide = (parts: Element[]) =>
      parts
        .filter((part) => part.scrollWidth !== part.clientWidth)
        .map((part) => `${part.tagName}.${part.className}`);
    await onEveryPage(tab, async (page) => {
      const parts = tab.page.locator("html, main, .top-bar, .top-bar > nav, .panel, .toolbar, dialog");
      expect(await parts.evaluateAll(tooWide), page).toEqual([]);
    });
  });

  test("a workspace with nothing in it says on each page what to do next", async () => {
    const tab = await open((await serveWorkspace(await temporaryWorkspace(), built)).url);
    const titles = {
      overview: "There are no cases yet",
      cases: "There are no cases yet",
      label: "There are no cases yet",
      mine: "Choose your name",
      settle: "Nothing is waiting for a decision",
      merge: "The case files are up to date",
      reports: "There are no reports in this workspace",
      compare: "There are no reports in this workspace",
    };
    for (const [route, title] of Object.entries(titles)) {
      await tab.visit(route);
      await tab.sees(title, ".empty");
      expect(await tab.page.getByRole("alert").count()).toBe(0);
    }
  });
});
