import fs from "node:fs";
import { join } from "node:path";

/** Puts a folder's list of names on disk. Windows has no way to ask for that, and journals it by itself. */
export function syncFolder(path: string): void {
  if (process.platform !== "win32") sync(path, "r");
}

/** Windows syncs a file only through a descriptor that may write to it. */
export function syncFile(path: string): void {
  sync(path, "r+");
}

/** Puts a folder and all that is in it on disk. */
export function syncTree(path: string): void {
  for (const entry of fs.readdirSync(path, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(path, entry.name));
    else syncFile(join(path, entry.name));
  }
  syncFolder(path);
}

function sync(path: string, flags: string): void {
  const descriptor = fs.openSync(path, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
