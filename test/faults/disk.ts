import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmdirSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A small file system in memory, which a test can fill. */
export class Disk {
  private constructor(readonly path: string) {}

  /** Gives undefined where this user may not mount one. */
  static mount(megabytes: number) {
    const path = mkdtempSync(join(tmpdir(), "couplet-disk-"));
    try {
      execFileSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", path], { stdio: "ignore" });
      return new Disk(path);
    } catch {
      rmdirSync(path);
      return undefined;
    }
  }

  fill() {
    const file = openSync(join(this.path, "filler"), "a");
    const block = Buffer.alloc(1 << 20);
    try {
      for (;;) writeSync(file, block);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    } finally {
      closeSync(file);
    }
  }

  free() {
    rmSync(join(this.path, "filler"));
  }

  unmount = async () => {
    execFileSync("umount", ["--lazy", this.path]);
    rmdirSync(this.path);
  };
}
