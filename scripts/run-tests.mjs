// The work of `npm test`, once everything is installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const root = join(import.meta.dirname, "..");

/**
 * Lints and checks types. What that prints is held back, so that it does not mix with the tests' output.
 * @param {NodeJS.ProcessEnv} env
 */
async function check(env) {
  const turbo = spawn("turbo", ["run", "lint", "typecheck:node", "typecheck:dom", "--continue"], {
    cwd: root,
    env,
    shell: process.platform === "win32",
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [[status], ...printed] = await Promise.all([
    once(turbo, "close"),
    text(turbo.stdout),
    text(turbo.stderr),
  ]);
  return { passed: status === 0, output: printed.join("") };
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
async function test(args, env) {
  const results = join(root, "node_modules", ".test-results.json");
  rmSync(results, { force: true });
  const command = [join(root, "node_modules", "vitest", "vitest.mjs"), "run", ...args];
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${results}`];
  const vitest = spawn(process.execPath, [...command, ...reporters], { cwd: root, env, stdio: "inherit" });
  const [status] = await once(vitest, "close");
  const report = existsSync(results) ? JSON.parse(readFileSync(results, "utf8")) : undefined;
  return { passed: status === 0 && report !== undefined, report };
}

/** @param {{ name: string, status: string, assertionResults: { status: string }[] }} file */
function wasSkippedForChromium({ name, status, assertionResults }) {
  const noneRan = assertionResults.every((result) => result.status === "skipped");
  return name.endsWith(".browser.test.ts") && status === "passed" && noneRan;
}

/**
 * Runs the tests beside lint and the type check, prints a summary, and returns the exit code.
 * @param {string[]} args For Vitest.
 * @param {NodeJS.ProcessEnv} env
 */
export async function runTests(args, env) {
  // With Go's default, tsc and esbuild spend much of their time collecting garbage.
  const tuned = { ...env, GOGC: "400" };
  const [checks, tests] = await Promise.all([check(tuned), test(args, tuned)]);
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests, testResults = [] } = tests.report ?? {};
  if (!checks.passed) console.error(checks.output);
  console.log(checks.passed ? "Lint and the type check passed." : "Lint or the type check failed.");
  if (testResults.some(wasSkippedForChromium))
    console.log("Browser tests were skipped: there is no chromium on the PATH or in CASEBOOK_CHROMIUM.");
  if (!process.env.CASEBOOK_REAL_DATA)
    console.log("Real-data tests were skipped: CASEBOOK_REAL_DATA is not set.");
  if (!process.env.CASEBOOK_PACKAGING)
    console.log("Packaging tests were skipped: CASEBOOK_PACKAGING is not set.");
  // A test file that cannot load fails the run without failing any test, and so do lint and the type check.
  const failed = Math.max(numFailedTests, tests.passed ? 0 : 1) + (checks.passed ? 0 : 1);
  console.log(
    `${numPassedTests} passed, ${failed} failed${numPendingTests ? `, ${numPendingTests} skipped` : ""}`,
  );
  return failed === 0 ? 0 : 1;
}
