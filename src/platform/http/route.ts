import type { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Language } from "../../rules/index.js";
import type { Context } from "../context.js";
import type { IdempotencyRecord } from "../database/generated/client.js";
import type { ProblemCode, Refusal } from "../refusal.js";
import type { Tag } from "./introduction.js";
import type { Scope } from "./scopes.js";

/** The signed-in player. */
export interface Caller {
  id: number;
  name: string;
  tokenId: string;
  /** That of his token. A door that he came through without one chooses it. */
  scope: Scope;
  suspended: boolean;
  language: Language;
}

/** What an act asks of the player who does it. */
export type Act = Pick<Route, "scope" | "openToSuspended">;

/** Who may call a route, and what its handler is told of him. */
interface Callers {
  anyone: Caller | null;
  player: Caller;
  /** A player, or null for the operator. */
  director: Caller | null;
  /** The route does not exist without ADMIN_TOKEN. */
  operator: null;
}

export type Access = keyof Callers;

/** An answer: JSON of a schema, text of some media type, or either by content negotiation. No body if neither. */
export interface Answer {
  description: string;
  schema?: z.ZodType;
  mediaTypes?: readonly string[];
  /** The handler returns a stream of the body, or takes over the connection and returns nothing. */
  streamed?: true;
}

type Answers = Record<number, Answer>;

/** What a handler returns to give this answer. */
type Returned<A> =
  | (A extends { schema: infer Schema extends z.ZodType } ? z.output<Schema> : never)
  | (A extends { mediaTypes: readonly string[] } ? string : never)
  | (A extends { streamed: true } ? Readable | undefined : never)
  // biome-ignore lint/suspicious/noConfusingVoidType: a handler with no body to give may return a service's `void`.
  | (A extends { schema: z.ZodType } | { mediaTypes: readonly string[] } ? never : void);

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export interface Call<A extends Access = Access, Params = z.ZodType, Query = z.ZodType, Body = z.ZodType> {
  ctx: Context;
  caller: Callers[A];
  params: Parsed<Params>;
  query: Parsed<Query>;
  body: Parsed<Body>;
  request: FastifyRequest;
  reply: FastifyReply;
  /** For a route whose body signs the player in: names him in the log, and holds him to a player's rate. */
  admitPlayer(caller: Caller): Promise<void>;
}

export interface Route<
  A extends Access = Access,
  Params = z.ZodType,
  Query = z.ZodType,
  Body = z.ZodType,
  Result = unknown,
> {
  id: string;
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  url: string;
  access: A;
  tag: Tag;
  summary: string;
  description?: string;
  params?: Params;
  query?: Query;
  headers?: z.ZodType;
  body?: Body;
  /** For a JSON body that may be larger than others. */
  maxBodyBytes?: number;
  /** The body is a file, left in `request.body` as a Buffer whatever its content type. */
  upload?: { maxBytes: number; mediaTypes: string[] };
  /** The handler commits in steps of its own, so an Idempotency-Key's answer is kept after them and not with them. */
  commitsInSteps?: boolean;
  /** What a token needs. Unless given: `read` for a GET, `play` under a tag of play, and otherwise `all`. */
  scope?: Scope;
  /** For an operator's route that a program calls: the setting that holds its token, in place of ADMIN_TOKEN. */
  tokenSetting?: "INBOUND_MAIL_TOKEN";
  /** A suspended player can read, and can otherwise use only the routes marked so. */
  openToSuspended?: boolean;
  /** For a monitor: no token is read as a player's, and no rate or load turns the request away. */
  skipsAuthentication?: boolean;
  /** It may rewrite hundreds of games in one transaction, so it takes its turn behind moves. */
  costly?: boolean;
  /** The highest 2xx is the status, unless the handler sets another. */
  answers: Answers;
  /** The route's own refusals. Those of validation, access and load are documented for it. */
  refusals?: ProblemCode[];
  /** For a protocol whose clients cannot read a problem in JSON. */
  refusalFormat?: { mediaType: string; write(refusal: Refusal): string };
  handle(call: Call<A, Params, Query, Body>): Result | Promise<Result>;
  /**
   * A short cut for a request with an Idempotency-Key. It does all in one statement, which passes `keep(answer)` to the
   * database's `hold_key` and `keep_answer`. If it returns false or refuses, it has changed nothing, and `handle` runs in a transaction.
   */
  handleAndKeep?(call: Call<A, Params, Query, Body>, keep: KeepAnswer<Result>): Promise<boolean>;
}

export type KeepAnswer<Result> = (answer: Result) => IdempotencyRecord;

/** Types what the handler is given by the route's schemas, and what it returns by the route's answers. */
export function route<
  A extends Access,
  const Given extends Answers,
  Params = undefined,
  Query = undefined,
  Body = undefined,
>(definition: Route<A, Params, Query, Body, NoInfer<Returned<Given[keyof Given]>>> & { answers: Given }): Route {
  return definition as unknown as Route;
}

/** Checks an answer, and leaves out what its schema does not name. zod compiles `parse`, and not `encode`. */
export function serializeAnswer(schema: z.ZodType, answer: unknown): string {
  return JSON.stringify(schema.parse(answer));
}
