import {
  type Caller,
  type Context,
  inSlices,
  type NotesRow,
  notFound,
  paced,
  Refusal,
  transaction,
} from "../../platform/index.js";
import { COLORS, type Game, playerColor, storedPosition } from "../../play/index.js";
import { lockPlayer, nameKey, refuseIfBlocked } from "../../players/index.js";
import type { Language } from "../../rules/index.js";
import { type GameRecord, loadRecords } from "../export/store.js";
import { MAX_COMMENT_LENGTH, MAX_PLIES, MAX_VARIATION_TEXT } from "../pgn/game.js";
import { readMovetext } from "../pgn/read.js";
import { writeMovetext } from "../pgn/write.js";
import { pacedQuery } from "../steps.js";
import {
  type Annotations,
  MAX_NOTES_DEPTH,
  MAX_NOTES_LENGTH,
  MAX_NOTES_PLIES,
  NOTES_QUOTA,
  type Notes,
  type NotesRequest,
} from "./schemas.js";
import {
  clearNotes,
  findNotes,
  findPublished,
  holdGame,
  measureOtherNotes,
  type NotesKey,
  setPublished,
  viewState,
  writeNotes,
} from "./store.js";
import { growTree, listNodes, type Node, toGameMovetext, toMovetext, viewTree } from "./tree.js";

/** A player with no notes yet starts from the game, and from what its file said if that is not too much to save. */
export async function readNotes(ctx: Context, game: Game, caller: Caller): Promise<Notes> {
  const row = await findNotes(ctx, keyOf(game, caller));
  const record = await loadRecord(ctx, game);
  let root = await readTree(ctx, record, row?.pgn ?? importedText(record));
  if (!row && findExcess(root, game)) root = await readTree(ctx, record, "");
  return { ...(await viewAnnotations(ctx, root, game)), ...viewState(row) };
}

export async function saveNotes(ctx: Context, game: Game, caller: Caller, request: NotesRequest): Promise<Notes> {
  const key = keyOf(game, caller);
  const root = await readTree(ctx, await loadRecord(ctx, game), request.pgn, request.language);
  const excess = await paced(ctx, () => findExcess(root, game));
  if (excess) throw new Refusal("limit-reached", `${excess} Delete the lines or comments that you no longer need.`);
  const annotations = await viewAnnotations(ctx, root, game);
  const { pgn } = annotations;
  const row = await changeNotes(ctx, key, request.version, async (ctx, old) => {
    if (old?.pgn === pgn) return old;
    if (!(await holdGame(ctx, game.seq))) throw notFound("game");
    if (pgn.length > (old?.length ?? 0) && (await measureOtherNotes(ctx, key)) + pgn.length > NOTES_QUOTA) {
      const detail = `All your notes together may have ${NOTES_QUOTA} characters. Delete those on some other games.`;
      throw new Refusal("limit-reached", detail, { hint: "GET /v1/me/notes lists them." });
    }
    return writeNotes(ctx, key, pgn);
  });
  return { ...annotations, ...viewState(row) };
}

export function deleteNotes(ctx: Context, game: Game, caller: Caller, version?: number): Promise<void> {
  const key = keyOf(game, caller);
  return changeNotes(ctx, key, version, (ctx) => clearNotes(ctx, key));
}

/** Others get a copy of the notes as they are now, so that going on with them shows nobody anything. */
export async function publishNotes(ctx: Context, game: Game, caller: Caller, version?: number): Promise<void> {
  await refuseWhileRunning(ctx, game);
  if (!game.imported && !playerColor(game, caller.id)) {
    const advice = "So you cannot publish notes on a game of theirs. Your notes stay yours to read.";
    for (const color of COLORS) await refuseIfBlocked(ctx, game.seats[color], caller.id, advice);
  }
  await changeNotes(ctx, keyOf(game, caller), version, (ctx, row) => {
    if (!row) throw new Refusal("not-found", "You have no notes on this game. Write some first.");
    return setPublished(ctx, row, true);
  });
}

export function unpublishNotes(ctx: Context, game: Game, caller: Caller): Promise<void> {
  return changeNotes(ctx, keyOf(game, caller), undefined, async (ctx, row) => {
    if (row?.publishedAt) await setPublished(ctx, row, false);
    else await refuseWhileRunning(ctx, game);
  });
}

/** An annotator's, or without one those that the game was imported with. */
export async function readAnnotations(
  ctx: Context,
  game: Game,
  caller: Caller | null,
  annotator: string | undefined,
): Promise<Annotations> {
  const record = await loadRecord(ctx, game);
  const text = annotator ? (await findReadable(ctx, game, caller, annotator)).pgn : importedText(record);
  return viewAnnotations(ctx, await readTree(ctx, record, text), game);
}

/** For an export that has an annotator's notes in place of the game's own. */
export async function annotateRecord(
  ctx: Context,
  record: GameRecord,
  caller: Caller | null,
  annotator: string,
): Promise<GameRecord> {
  const { name, pgn } = await findReadable(ctx, record.game, caller, annotator);
  return { ...record, annotated: { by: name, ...toGameMovetext(await readTree(ctx, record, pgn), record.game) } };
}

/** The refusal is the same whether he has private notes, has none, or does not exist. */
async function findReadable(
  ctx: Context,
  game: Game,
  caller: Caller | null,
  annotator: string,
): Promise<{ name: string; pgn: string }> {
  const own = caller && nameKey(annotator) === nameKey(caller.name) && (await findNotes(ctx, keyOf(game, caller)));
  const found = own ? { name: caller.name, pgn: own.pgn } : await findPublished(ctx, game.seq, annotator);
  if (found) return found;
  throw new Refusal("not-found", "Nobody of that name has published notes on this game. If they are yours, sign in.");
}

async function refuseWhileRunning(ctx: Context, game: Game): Promise<void> {
  if (game.status === "active") throw new Refusal("game-running", "Notes can be published when the game is over.");
  const where = { matchId: game.matchId, status: "active" };
  if (game.matchId && (await ctx.db.game.count({ where })) > 0) {
    throw new Refusal("game-running", "Notes can be published when the other game of this match is over too.");
  }
}

/** One player's changes take turns, and each is refused if it was made to another version than the stored one. */
function changeNotes<T>(
  ctx: Context,
  key: NotesKey,
  version: number | undefined,
  change: (ctx: Context, row: NotesRow | null) => Promise<T>,
): Promise<T> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, key.playerId);
    const row = await findNotes(ctx, key);
    const stored = row?.version ?? 0;
    if (version === undefined || version === stored) return change(ctx, row);
    const detail =
      "Your notes were changed elsewhere since you read them. Read them again, and make your change there.";
    throw new Refusal("stale-notes", detail, { hint: `The stored \`version\` is ${stored}.`, version: stored });
  });
}

function keyOf(game: Game, caller: Caller): NotesKey {
  return { gameSeq: game.seq, playerId: caller.id };
}

async function loadRecord(ctx: Context, game: Game): Promise<GameRecord> {
  const [record] = await pacedQuery(ctx, () => loadRecords(ctx, [game], { timed: false }));
  if (!record) throw notFound("game");
  return record;
}

/** Empty if it is too long to be read as notes are. An export has it all the same. */
function importedText({ game, source, moves }: GameRecord): string {
  const text = source ? writeMovetext({ initialFen: game.initialFen, comment: source.comment, moves }) : "";
  return text.length > MAX_VARIATION_TEXT ? "" : text;
}

async function readTree(ctx: Context, record: GameRecord, text: string, language: Language = "en"): Promise<Node> {
  const { game, moves } = record;
  const read = await inSlices(ctx, readMovetext(text, storedPosition(game.variant, game.initialFen), language));
  if (read.ok) return inSlices(ctx, growTree(game, moves, read.value));
  const { line, move, detail } = read.error;
  throw new Refusal("invalid-notes", `Line ${line}: ${detail}`, { line, move });
}

async function viewAnnotations(ctx: Context, root: Node, game: Game): Promise<Annotations> {
  return { pgn: await paced(ctx, () => writeTree(root, game)), tree: await inSlices(ctx, viewTree(root)) };
}

function writeTree(root: Node, { initialFen }: Game): string {
  return writeMovetext({ initialFen, ...toMovetext(root) });
}

/** The limit that a tree is over. It is measured as it would be stored, so that what is stored can be read again. */
function findExcess(root: Node, game: Game): string | undefined {
  const nodes = listNodes(root);
  const allowed = Math.min(MAX_NOTES_PLIES, MAX_PLIES - game.ply);
  if (nodes.filter(({ node }) => !node.played).length > allowed) {
    return `Notes may have ${allowed} moves beside the game's own.`;
  }
  if (nodes.some(({ depth }) => depth > MAX_NOTES_DEPTH)) return `Variations may be nested ${MAX_NOTES_DEPTH} deep.`;
  const said = ({ comment, preface, children }: Node): number =>
    [comment, preface, children[0]?.preface].filter(Boolean).join(" ").length;
  if (nodes.some(({ node }) => said(node) > MAX_COMMENT_LENGTH)) {
    return `The comments on one move may have ${MAX_COMMENT_LENGTH} characters.`;
  }
  const isLong = writeTree(root, game).length > MAX_NOTES_LENGTH;
  return isLong ? `Notes on one game may have ${MAX_NOTES_LENGTH} characters, as PGN.` : undefined;
}
