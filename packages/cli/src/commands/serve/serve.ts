import { formatTable } from "@casebook/core";
import { startWorkbench, workbenchSchema } from "@casebook/web";
import { openWorkspace } from "@casebook/workspace";
import { z } from "zod";
import { defineCommand } from "../../frame/define-command.ts";
import { paragraphs } from "../../frame/paragraphs.ts";

const PORTS = "expected a port from 0 to 65535";

export default defineCommand({
  input: z.object({
    port: z.string().regex(/^\d+$/, PORTS).transform(Number).pipe(z.number().max(65_535, PORTS)).optional(),
    host: z.string().optional(),
    annotator: z.array(z.string()).default([]),
  }),
  data: workbenchSchema,
  // The server that this starts keeps the process alive once the result is printed.
  async run({ port, host, annotator }, { dir, warn }) {
    const options = { port, host, annotators: annotator, warn };
    const { url, annotators, shared } = await startWorkbench(await openWorkspace(dir), options);
    return { url, annotators, shared };
  },
  print({ url, annotators, shared }) {
    const links = annotators.map((annotator) => [annotator.name, annotator.url]);
    return paragraphs(
      `The workbench is at ${url}\nThat link can see and change everything, so keep it to yourself.`,
      links.length > 0 && formatTable(["annotator", "link that can only label"], links),
      shared &&
        links.length === 0 &&
        "Add --annotator NAME for each person, to give them a link that can only label.",
      !shared &&
        links.length > 0 &&
        "These links work on this machine only. Add --host to let others connect.",
      shared && "Other machines can connect, and nothing is encrypted. Use a network that you trust.",
      "Press Ctrl+C to stop. The links work again after a restart.",
    );
  },
});
