import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const MEMORY = "/dev/shm";
const BYTES_NEEDED = 2e9;

/** Containers often give it little room, or let no program in it run. */
function isUsable(): boolean {
  try {
    const { bavail, bsize } = statfsSync(MEMORY);
    const program = join(MEMORY, `casebook-probe-${process.pid}`);
    writeFileSync(program, "#!/bin/sh\n", { mode: 0o700, flag: "wx" });
    const runs = spawnSync(program).status === 0;
    rmSync(program);
    return runs && bavail * bsize >= BYTES_NEEDED;
  } catch {
    return false;
  }
}

/**
 * Puts the tests' temporary files in memory where Linux offers that, since they write and flush many thousands.
 * The tests that install the package or read real data need a disk's room, and a TMPDIR that is set stands.
 */
export default function useFolderInMemory(): (() => void) | undefined {
  const { TMPDIR, CASEBOOK_PACKAGING, CASEBOOK_REAL_DATA } = process.env;
  if (TMPDIR || CASEBOOK_PACKAGING || CASEBOOK_REAL_DATA || !isUsable()) return undefined;
  const folder = mkdtempSync(join(MEMORY, "casebook-"));
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
