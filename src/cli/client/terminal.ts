// All that the client prints passes through here, so no text from a server can reach the terminal as a control code.
import { createInterface } from "node:readline";
import { type Readable, Writable } from "node:stream";
import { StartupError } from "../../platform/startup-error.js";

type Stream<Plain> = Plain & { isTTY?: boolean; columns?: number; hasColors?(): boolean };

/** What a command uses of `process`. */
export interface Io {
  stdin: Stream<Readable>;
  stdout: Stream<Writable>;
  stderr: Stream<Writable>;
  env: NodeJS.ProcessEnv;
}

export interface TerminalOptions {
  json?: boolean;
  yes?: boolean;
}

/** A style is the parameters of an SGR sequence. */
export type Span = string | { text: string; style: string };
export type Line = Span | Span[];

export const bold = (text: string): Span => ({ text, style: "1" });
export const dim = (text: string): Span => ({ text, style: "2" });
export const red = (text: string): Span => ({ text, style: "1;31" });

/** C0 and C1 controls, line breaks, and the marks that reorder text. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => (/\s/.test(control) ? " " : "\ufffd"));
}

/** A reason to stop. `cli.ts` prints its lines and exits with 1. */
export class ClientError extends StartupError {
  constructor(...lines: string[]) {
    super(lines.map(printable).join("\n"));
  }
}

export class Terminal {
  /** With `--json`, standard output holds nothing else, and what is for a person goes beside the questions. */
  private readonly screen: Io["stdout"];
  private pipedLines: AsyncIterator<string> | undefined;

  constructor(
    private readonly io: Io,
    readonly options: TerminalOptions,
  ) {
    this.screen = options.json ? io.stderr : io.stdout;
  }

  get hasColors(): boolean {
    return this.screen.hasColors?.() ?? false;
  }

  print(lines: Line[]): void {
    this.screen.write(lines.map((line) => `${this.render(line)}\n`).join(""));
  }

  warn(text: string): void {
    this.io.stderr.write(`${printable(text)}\n`);
  }

  /** A command's outcome: the lines for a person, or with `--json` the value on one line. */
  answer(value: unknown, lines: Line[]): void {
    if (!this.options.json) return void this.print(lines);
    // JSON.stringify leaves the controls above U+001F as they are.
    const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
    this.io.stdout.write(`${JSON.stringify(value).replace(CONTROLS, escaped)}\n`);
  }

  /** Returns only if the player agrees. */
  async confirm(question: string): Promise<void> {
    if (this.options.yes) return;
    const reply = await this.ask(`${question} [y/N] `);
    if (reply === null) throw new ClientError("Nothing was sent. Answer y, or add --yes to skip the question.");
    if (!/^y(es)?$/i.test(reply.trim())) throw new ClientError("Nothing was sent.");
  }

  /** Null at the end of the input, and after Ctrl-C. */
  async ask(prompt: string, { secret = false } = {}): Promise<string | null> {
    const { stdin: input, stderr } = this.io;
    const echoes = input.isTTY && !secret;
    if (!echoes) stderr.write(printable(prompt));
    const reply = input.isTTY ? await this.readTyped(printable(prompt), secret) : await this.readPiped();
    if (!echoes || reply === null) stderr.write("\n");
    return reply;
  }

  /** An open pipe would keep the process alive. */
  close(): void {
    if (this.pipedLines) this.io.stdin.destroy();
  }

  private readTyped(prompt: string, secret: boolean): Promise<string | null> {
    const output = secret ? new Writable({ write: (_chunk, _encoding, done) => done() }) : this.io.stderr;
    const reader = createInterface({ input: this.io.stdin, output, terminal: true });
    return new Promise<string | null>((resolve) => {
      reader.on("close", () => resolve(null)).question(prompt, resolve);
    }).finally(() => reader.close());
  }

  private async readPiped(): Promise<string | null> {
    this.pipedLines ??= createInterface({ input: this.io.stdin })[Symbol.asyncIterator]();
    return (await this.pipedLines.next()).value ?? null;
  }

  private render(line: Line): string {
    const { hasColors } = this;
    const paint = (span: Span): string =>
      typeof span !== "string" && hasColors
        ? `\x1b[${span.style}m${printable(span.text)}\x1b[0m`
        : printable(textOf(span));
    return [line].flat().map(paint).join("").trimEnd();
  }
}

function textOf(span: Span): string {
  return typeof span === "string" ? span : span.text;
}

/** Only the last column may hold players' own words, whose width on the screen is not their length. */
export function table(headings: string[], rows: Span[][]): Line[] {
  const all = [headings.map(dim), ...rows];
  const widths = headings.map((_, column) => Math.max(...all.map((row) => textOf(row[column] ?? "").length)));
  return all.map((row) =>
    row.flatMap((cell, column) => [cell, " ".repeat((widths[column] ?? 0) - textOf(cell).length + 2)]),
  );
}

/** The blocks that have lines, with an empty line between them. */
export function paragraphs(...blocks: Line[][]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}
