import { hash } from "node:crypto";
import { hashOf, messageOf } from "@casebook/core";
import { TIMED_OUT, withinTimeLimit } from "@casebook/detect/time-limit";
import { BUILT_INS } from "./built-ins.ts";
import { compileRego, type RegoSources } from "./compile-rego.ts";
import { RuntimeError } from "./paths.ts";
import { readsOfRego } from "./policy-reads.ts";
import { invalidManifest } from "./read-manifest.ts";
import { WasmPolicy } from "./wasm-policy.ts";

/** Compiles a Rego policy and makes it ready to evaluate. It refuses one that needs what the guard lacks. */
export async function loadRego(path: string, sources: RegoSources, timeout: number) {
  const compiled = await compileRego(sources);
  let running: WasmPolicy | undefined = new WasmPolicy(compiled);
  const { builtIns, entrypoints } = running;
  const problems = [
    ...[...builtIns.values()]
      .filter((name) => !BUILT_INS.has(name))
      .map((name) => `the guard has no built-in function ${name}`),
    ...sources.entrypoints
      .filter((rule) => !entrypoints.has(rule))
      .map((rule) => `the bundle was compiled without -e ${rule}`),
  ];
  if (problems.length > 0) throw invalidManifest(path, problems);

  function evaluate(rule: string, input: unknown): unknown {
    const policy = running ?? new WasmPolicy(compiled);
    // An evaluation that is cut short leaves its copy unusable, so the copy is kept only after a success.
    running = undefined;
    try {
      const verdict = withinTimeLimit(Math.ceil(timeout * 1000), () => policy.evaluate(rule, input));
      if (verdict === TIMED_OUT)
        throw new Error(`The policy did not finish within ${timeout} s, or ran out of memory.`);
      running = policy;
      return verdict;
    } catch (error) {
      throw new RuntimeError("policy_invocation_failed", messageOf(error));
    }
  }
  const version = hash("sha256", compiled.wasm, "hex") + hashOf(compiled.data);
  return { evaluate, version, reads: readsOfRego(compiled) };
}
