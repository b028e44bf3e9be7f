/** Every code that the API answers with: its status, and its title. A released code never changes. */
export const problems = {
  "invalid-request": [400, "The request is malformed"],
  unauthenticated: [401, "A valid token is needed"],
  forbidden: [403, "Not yours to do"],
  "insufficient-scope": [403, "The token's scope is too narrow"],
  "other-player": [403, "The browser is now signed in as another player"],
  blocked: [403, "That player has blocked you"],
  "rating-limit": [403, "Your rating is outside the tournament's limits"],
  suspended: [403, "The account is suspended"],
  "registration-closed": [403, "Registration is closed or by invitation"],
  "not-found": [404, "Not found"],
  "name-taken": [409, "The name is taken"],
  "not-your-turn": [409, "It is not your turn"],
  "stale-ply": [409, "The game is at another ply"],
  "stale-notes": [409, "The notes are at another version"],
  "game-over": [409, "The game is over"],
  "game-stopped": [409, "Play has stopped for adjudication"],
  "cannot-correct": [409, "The result cannot be corrected"],
  "later-round": [409, "A later round depends on the result"],
  "cannot-abort": [409, "It cannot be aborted"],
  "no-draw-offer": [409, "No draw is on offer"],
  "challenge-closed": [409, "The challenge is no longer open"],
  "stale-bid": [409, "The auction is at another bid"],
  "auction-closed": [409, "The auction is over"],
  "tournament-closed": [409, "The tournament is past that stage"],
  "ladder-closed": [409, "The ladder was cancelled"],
  "call-closed": [409, "The call is no longer open"],
  "cannot-withdraw": [409, "The player has nothing left to play"],
  "report-closed": [409, "The report has been answered"],
  "too-few-players": [409, "The tournament has too few players"],
  "import-running": [409, "Another import of yours is running"],
  "limit-reached": [409, "A limit is reached"],
  "mail-off": [409, "This server sends no mail"],
  "engine-off": [409, "This server has no engine"],
  "live-position": [409, "You are playing this against a person"],
  "game-running": [409, "The game is not over"],
  "request-in-progress": [409, "A request with this Idempotency-Key is still running"],
  "cursor-expired": [410, "The cursor cannot be honoured"],
  "too-large": [413, "The request is too large"],
  "illegal-move": [422, "The move is illegal"],
  "ambiguous-move": [422, "The text fits more than one move"],
  "mirror-move": [422, "The move copies the other game of the match"],
  "invalid-claim": [422, "There is no draw to claim"],
  "invalid-conditional": [422, "A conditional line cannot be stored"],
  "invalid-notes": [422, "The notes cannot be read"],
  "invalid-position": [422, "The position cannot be played from"],
  "invalid-setup": [422, "The setup is impossible"],
  "invalid-opponent": [422, "That opponent cannot be challenged"],
  "invalid-leave": [422, "The leave cannot be booked"],
  "invalid-link": [422, "The mailed link is used up or too old"],
  "invalid-webhook": [422, "The address cannot be a webhook"],
  "pair-required": [422, "The variant is played in pairs or by auction"],
  "bid-too-low": [422, "The bid is too low"],
  "idempotency-mismatch": [422, "The Idempotency-Key belongs to another request"],
  "rate-limited": [429, "Too many requests"],
  "internal-error": [500, "The server failed"],
  unavailable: [503, "The server cannot answer now"],
} as const satisfies Record<string, readonly [status: number, title: string]>;

export type ProblemCode = keyof typeof problems;

/** What is wrong with one field of a request. `path` is dotted, and empty for the request as a whole. */
export interface FieldError {
  path: string;
  message: string;
  hint?: string;
}

interface Particulars extends Record<string, unknown> {
  /** For a program: the route to call, or the field to send. */
  hint?: string;
  /** The path of the field at fault. */
  field?: string;
  retryAfter?: number;
}

/**
 * A request that is turned down. Its message tells a person what to do next, in a page, a mail or a terminal alike,
 * so it names no route and no field. The particulars join the problem's body.
 */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly hint: string | undefined;
  readonly fields: Record<string, unknown> & { retryAfter?: number };

  constructor(
    readonly code: ProblemCode,
    message: string,
    { hint, field, ...fields }: Particulars = {},
  ) {
    super(message);
    this.hint = hint;
    this.fields = field ? { errors: [{ path: field, message, hint }], ...fields } : fields;
  }

  get status(): number {
    return problems[this.code][0];
  }

  /** All that there is to say, for a programmer who reads the answer himself. */
  get detail(): string {
    return this.hint ? `${this.message} ${this.hint}` : this.message;
  }
}

class InvalidRequest extends Refusal {
  constructor(
    message: string,
    private readonly errors: FieldError[],
  ) {
    const hints = errors.flatMap(({ path, hint }) => (hint ? `${path && `${path}: `}${hint}` : []));
    super("invalid-request", message, { errors, hint: hints.join(" ") || undefined });
  }

  override get detail(): string {
    const list = this.errors.map(({ path, message, hint }) =>
      [path && `${path}:`, message !== MALFORMED && message, hint].filter(Boolean),
    );
    return `Correct the request and send it again. ${list.flat().join(" ")}`;
  }
}

/** The same for what does not exist and for what the caller may not see. */
export function notFound(thing: string): Refusal {
  return new Refusal("not-found", `There is no such ${thing}. Check the address; if it is private, sign in.`, {
    hint: "A program signs in by sending its token.",
  });
}

/** `introduce` says which field is meant, where the message is not shown beside it. */
export function invalidRequest(errors: FieldError[], introduce: (path: string) => string = () => ""): Refusal {
  const whole = errors.map(({ path, message, hint }) => ({
    path,
    message: withFullStop(message),
    hint: hint && withFullStop(hint),
  }));
  const sentences = new Set(whole.map(({ path, message }) => introduce(path) + message));
  return new InvalidRequest([...sentences].join(" "), whole);
}

export function invalidField(path: string, message: string, hint?: string): Refusal {
  return invalidRequest([{ path, message, hint }]);
}

/** For a request that no person could have got wrong: only the program that sent it can put it right. */
export function malformed(path: string, hint: string): Refusal {
  return invalidField(path, MALFORMED, hint);
}

export const MALFORMED =
  "The server could not read what was sent. Reload the page, or update the program that you use.";

function withFullStop(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** The value of one of the rules module's results, or its error as a refusal. */
export function orRefuse<T>(
  result: { ok: true; value: T } | { ok: false; error: { code: ProblemCode; reason: string } },
  field?: string,
): T {
  if (result.ok) return result.value;
  throw new Refusal(result.error.code, result.error.reason, { field });
}
