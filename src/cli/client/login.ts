// Signing in and out, and the file that keeps the token between commands.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { dirname, join } from "node:path";
import { errorMessage } from "../../platform/startup-error.js";
import type { Me } from "../../players/index.js";
import { Api, isRefusal } from "./api.js";
import { ClientError, type Io, type Terminal } from "./terminal.js";

const DEFAULT_URL = "http://127.0.0.1:3000";

type Env = Io["env"];

export interface Login {
  url: string;
  token: string;
}

export interface LoginOptions {
  url?: string;
  scope: string;
}

/** The options override the environment, and that the file. The stored token goes only to the server that gave it. */
export function findLogin(env: Env, given: Partial<Login> = {}): Login {
  const [url, token] = [given.url || env.COUPLET_URL, (given.token || env.COUPLET_TOKEN)?.trim()];
  if (token && !/^[!-~]+$/.test(token)) throw new ClientError("That is no token. Check COUPLET_TOKEN.");
  if (token) return { url: readUrl(url || readLogin(env)?.url || DEFAULT_URL), token };
  const stored = readLogin(env);
  if (!stored) throw new ClientError("You are not signed in. Run `couplet login`, or set COUPLET_TOKEN.");
  if (!url || readUrl(url) === stored.url) return stored;
  throw new ClientError(
    `You are signed in to ${stored.url}, and not to ${readUrl(url)}. Run \`couplet login\`, or set COUPLET_TOKEN.`,
  );
}

export async function logIn(
  terminal: Terminal,
  env: Env,
  given: string | undefined,
  options: LoginOptions,
): Promise<void> {
  const earlier = readLogin(env, { orNone: true });
  const url = readUrl(options.url || env.COUPLET_URL || earlier?.url || DEFAULT_URL);
  if (/^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/.test(url)) {
    terminal.warn(`${url} is not encrypted: others on the way can read your password.`);
  }
  const name = given ?? (await terminal.ask(`Name at ${url}: `))?.trim();
  const password = name && (await terminal.ask("Password: ", { secret: true }));
  if (!password) throw new ClientError("Give your name and your password.");

  const label = `Terminal on ${hostname()}`.slice(0, 100);
  const body = { name, password, label, scope: options.scope };
  const { token } = await new Api(url).send<Login>({ method: "POST", path: "/v1/tokens", body });
  writeLogin(env, { url, token });
  if (earlier) await revoke(earlier).catch(() => terminal.warn(`Your earlier token for ${earlier.url} is still good.`));
  if (env.COUPLET_TOKEN) terminal.warn("COUPLET_TOKEN is set, and overrides this login.");
  const me = await new Api(url, token).get<Me>("/v1/me");
  terminal.answer(me, [`Signed in to ${url} as ${me.name}. The token is in ${loginFile(env)}.`]);
}

export async function logOut(terminal: Terminal, env: Env): Promise<void> {
  const stored = readLogin(env, { orNone: true });
  rmSync(loginFile(env), { force: true });
  if (!stored) return terminal.answer({ url: null }, ["You were not signed in."]);
  await revoke(stored).catch((error) => {
    const outcome = "The token is deleted here, but still good. Revoke it in the browser's settings.";
    throw new ClientError(`${stored.url} did not revoke it: ${errorMessage(error).split(". ")[0]}.`, outcome);
  });
  terminal.answer({ url: stored.url }, [`Signed out of ${stored.url}.`]);
}

async function revoke({ url, token }: Login): Promise<void> {
  await new Api(url, token).send({ method: "DELETE", path: "/v1/session" }).catch((error) => {
    if (!isRefusal(error, "unauthenticated")) throw error;
  });
}

/** A bare host name means HTTPS. */
function readUrl(text: string): string {
  const whole = text.includes("://") ? text.trim() : `https://${text.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.origin;
  throw new ClientError("--url or COUPLET_URL must be the server's address, such as https://chess.example.org.");
}

function loginFile(env: Env): string {
  return join(env.XDG_CONFIG_HOME || env.APPDATA || join(env.HOME || homedir(), ".config"), "couplet", "login.json");
}

/** `orNone` passes over a damaged file, for the commands that replace it. */
function readLogin(env: Env, { orNone = false } = {}): Login | null {
  try {
    const { url, token } = JSON.parse(readFileSync(loginFile(env), "utf8"));
    return { url: readUrl(url), token: token.trim() };
  } catch (error) {
    if (orNone || (error as NodeJS.ErrnoException).code === "ENOENT") return null;
    // The parser's own message would quote the token.
    throw new ClientError(`Cannot read ${loginFile(env)}. Run \`couplet login\` to write it again.`);
  }
}

/** A new file each time, since the mode of an existing one would stay as it is. */
function writeLogin(env: Env, login: Login): void {
  const file = loginFile(env);
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${JSON.stringify(login)}\n`, { mode: 0o600, flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    throw new ClientError(`Cannot write ${file}: ${errorMessage(error)}. XDG_CONFIG_HOME names another place.`);
  }
}
