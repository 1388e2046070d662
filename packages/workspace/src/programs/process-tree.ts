import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { onExit } from "signal-exit";

/** Ends a child that leads a process group, and all that it started. */
export function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // All of them have exited already.
  }
}

/**
 * Kills a child's tree when the child exits, or when this process does, even by SIGKILL. The usual libraries do
 * neither: execa signals only the child, and tree-kill cannot find what a child has left behind.
 */
export function killTreeOnExit(child: ChildProcess): void {
  if (child.pid === undefined) return;
  const forget = onExit(() => killTree(child));
  // No handler runs on SIGKILL. This shell then sees its input end, and does the killing.
  const watchdog =
    process.platform === "win32"
      ? undefined
      : spawn("/bin/sh", ["-c", 'read -r _; kill -s KILL -- "-$0"', String(child.pid)], {
          stdio: ["pipe", "ignore", "ignore"],
          detached: true,
        }).on("error", () => undefined);
  child.on("exit", () => {
    killTree(child);
    watchdog?.kill("SIGKILL");
    forget();
  });
}
