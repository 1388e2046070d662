import { parentPort, workerData } from "node:worker_threads";
import type { CasePlan } from "../reading/case-planner.ts";
import { packCase } from "./pack-case.ts";

const encoder = new TextEncoder();

parentPort?.on("message", (plans: CasePlan[]) => {
  const cases = plans.map((plan) => {
    const packed = packCase(plan, workerData);
    return { ...packed, line: encoder.encode(packed.line) };
  });
  // Bytes are handed over, where text would be copied.
  parentPort?.postMessage(
    cases,
    cases.map(({ line }) => line.buffer),
  );
});
