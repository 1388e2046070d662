// Behind `npm start`, `npm test`, `test:peers`, `benchmark` and `prepare`. It runs before anything is
// installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runTests } from "./run-tests.mjs";

const root = join(import.meta.dirname, "..");
const [task, ...args] = process.argv.slice(2);

// An outer `npm install --global` or `--omit=dev` must not reach the install here.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|location|prefix|omit|dry_run|loglevel)$/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
};

/**
 * Runs a step with all its output on stderr, which leaves stdout to the CLI. A failure ends this process.
 * @param {string} command
 * @param {string[]} commandArgs
 */
function step(command, commandArgs) {
  const shell = process.platform === "win32";
  const { status, error } = spawnSync(command, commandArgs, {
    cwd: root,
    env,
    shell,
    stdio: ["ignore", 2, 2],
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(2);
}

function install() {
  const stamp = join(root, "node_modules", ".installed-lockfile");
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
  console.error("Installing dependencies…");
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  step("npm", [
    ...["exec", "--yes", "--loglevel=error", "--", packageManager, "install"],
    ...["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--loglevel=error"],
    "--config.confirmModulesPurge=false",
  ]);
  writeFileSync(stamp, lockfile);
}

/**
 * When a file, or anything in a folder, last changed.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  const names = stats.isDirectory() ? readdirSync(path) : [];
  const sources = names.filter((name) => name !== "node_modules" && !name.startsWith("."));
  return Math.max(stats.mtimeMs, ...sources.map((name) => lastChange(join(path, name))));
}

/** Leaves a current build untouched, so that commands that run at once do not disturb each other. */
function build() {
  const builtAt = statSync(join(root, "dist", "casebook.js"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ["packages", "converters", "scripts", "package.json", "pnpm-lock.yaml"];
  if (sources.every((source) => lastChange(join(root, source)) < builtAt)) return;
  console.error("Building…");
  step("tsx", ["scripts/build.ts"]);
}

/**
 * Runs Node in the folder where the user typed the command, and returns its exit code.
 * @param {string[]} nodeArgs
 */
function runNode(nodeArgs) {
  const cwd = process.env.INIT_CWD ?? root;
  return spawnSync(process.execPath, nodeArgs, { cwd, stdio: "inherit" }).status ?? 2;
}

// pnpm's own install triggers `prepare` too.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit(0);
install();
if (task === "test") process.exit(await runTests(args, env));
const tsx = join(root, "node_modules/tsx/dist/cli.mjs");
if (task === "peers") process.exit(runNode([tsx, join(root, "scripts/peers/main.ts"), ...args]));
build();
if (task === "start")
  process.exit(runNode([join(root, "dist/casebook.js"), ...(args.length > 0 ? args : ["demo"])]));
if (task === "benchmark") process.exit(runNode([tsx, join(root, "scripts/benchmark/main.ts"), ...args]));
