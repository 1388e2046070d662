import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { condaPackages, installation, pythonPackages, run } from "./install.ts";

const PROMPTFOO = "promptfoo@0.126.0";

export const labelStudio = pythonPackages("label-studio", "label-studio==1.23.2");
export const pythonTools = pythonPackages("datasets", "datasets==5.2.0", "openpyxl==3.1.5", "pytest==8.4.2");

/** promptfoo needs a later Node than Casebook does. */
export const laterNode = condaPackages("node-24", "nodejs=24");
const laterNodePath = [join(laterNode.folder, "bin"), process.env.PATH].join(delimiter);

export const promptfoo = installation("promptfoo", [PROMPTFOO], (folder) => {
  const quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--ignore-scripts"];
  run("npm", ["install", "--prefix", folder, ...quiet, PROMPTFOO], { PATH: laterNodePath });
});

/** With this, promptfoo keeps its files in `home`, and has no network. */
export function promptfooEnvironment(home: string): NodeJS.ProcessEnv {
  return {
    ...process.env,
    PATH: laterNodePath,
    NODE_OPTIONS: `--import ${pathToFileURL(join(import.meta.dirname, "no-network.mjs"))}`,
    PROMPTFOO_CONFIG_DIR: home,
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    PROMPTFOO_DISABLE_SHARING: "1",
    PROMPTFOO_DISABLE_REMOTE_GENERATION: "1",
  };
}
