#!/usr/bin/env node
import { codeOf, messageOf } from "@casebook/core/error";
import { runCli } from "./frame/run-cli.ts";
import { tuneEngine } from "./frame/tune-engine.ts";

tuneEngine();
// Write failures reach the callback below. A reader that has had enough, such as `head`, is not one.
process.stdout.on("error", () => undefined);
// Past a file-size limit, a write must fail so that the command can clean up, and not end the process.
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

try {
  process.exitCode = await runCli(process.argv.slice(2), {
    out: (text) =>
      new Promise((resolve, reject) => {
        process.stdout.write(text, (error) => {
          const readerLeft = ["EPIPE", "ERR_STREAM_DESTROYED"].includes(codeOf(error) ?? "");
          if (error && !readerLeft) reject(Object.assign(error, { path: "standard output" }));
          else resolve();
        });
      }),
    error: (text) => text !== "" && process.stderr.write(text),
    interactive: process.stderr.isTTY,
  });
} catch (error) {
  process.stderr.write(`Error: ${messageOf(error)}\n`);
  process.exitCode = 2;
}
