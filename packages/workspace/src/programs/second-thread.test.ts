import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { temporaryFolder } from "@casebook/core/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { SecondThread } from "./second-thread.ts";

const ENTRY = `import { parentPort, workerData } from "node:worker_threads";
parentPort.on("message", (question) => {
  if (question === "throw") throw new Error("It broke.");
  if (question === "exit") process.exit(0);
  parentPort.postMessage(workerData + question);
});`;

async function openThread(): Promise<SecondThread<string, string>> {
  const folder = await temporaryFolder({ "entry.mjs": ENTRY });
  const thread = SecondThread.open<string, string>(pathToFileURL(join(folder, "entry.mjs")), "re: ");
  if (thread === undefined) throw new Error("There is no second thread.");
  onTestFinished(() => thread.close());
  return thread;
}

describe.skipIf(availableParallelism() < 2)("a second thread", () => {
  test("gives each question its own answer", async () => {
    const thread = await openThread();
    const answers = Promise.all(["a", "b", "c"].map((question) => thread.ask(question)));
    expect(thread.unanswered).toBe(3);
    expect(await answers).toEqual(["re: a", "re: b", "re: c"]);
    expect(thread.unanswered).toBe(0);
  });

  test("does not start once it is closed, which would keep the process from ending", async () => {
    const thread = await openThread();
    await thread.close();
    await expect(thread.ask("late")).rejects.toThrow("was closed");
  });

  test.each([
    ["throw", "It broke."],
    ["exit", "The second thread ended before it answered."],
  ])("that is made to %s fails every open and later question", async (question, message) => {
    const thread = await openThread();
    expect(await Promise.allSettled([thread.ask(question), thread.ask("next")])).toMatchObject([
      { status: "rejected", reason: { message } },
      { status: "rejected" },
    ]);
    await expect(thread.ask("later")).rejects.toThrow("ended before it answered");
  });
});
