import { StartupError } from "../platform/index.js";

export function onlyFile([file, ...surplus]: string[], command: string): string {
  if (!file || surplus.length > 0) throw new StartupError(`Name one file: couplet ${command} FILE`);
  return file;
}
