#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { codeOf, messageOf } from "@casebook/core/error";
import { runCli } from "./frame/run-cli.ts";

// Jobs stream far more text than they keep, and V8 would let the heap reach four times what is kept.
setFlagsFromString("--heap-growing-percent=150");
// Nearly all that a command makes as it starts is kept, so collecting early gains nothing.
setFlagsFromString("--semi-space-growth-factor=16");
// With V8's own limit, a job of a few thousand runs spends a third of its CPU time on compiling.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
// For the same reason, only code that runs for long is compiled. Later versions of V8 lack this flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");
// Both cores are at work in a large job, so collecting garbage on several threads only makes each wait.
setFlagsFromString("--no-parallel-scavenge");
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
