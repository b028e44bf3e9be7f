// What a reply's own lines ask for. Whether a move is legal, or even a move, is for the rules to say.
import { invalidField, type Refusal } from "../../platform/index.js";
import type { Color } from "../../rules/index.js";

export type Order = (
  | { type: "move"; move: string; offerDraw: boolean; claimDraw: boolean; conditionals: string[][] }
  | { type: "conditionals"; conditionals: string[][] }
  | { type: "bid"; side: Color; tempi: number }
  | { type: Word | "say" }
) & {
  /** The further lines. */
  message?: string;
};

type Word = keyof typeof WORDS;

const WORDS = {
  resign: /^(i )?resigns?$/,
  draw: /^((i )?offer (a )?)?draw( offer)?\??$/,
  accept: /^(i )?accept(ed)?( (the )?(draw|bid|challenge))?$/,
  decline: /^(i )?declined?( (the )?(draw|challenge))?$/,
  claim: /^(i )?claim( (a |the )?draw)?$/,
  clear: /^clear$/,
  board: /^(board|help)$/,
};

const GREETING =
  /^(hi|hello|hey|dear|good (morning|afternoon|evening)|hallo|liebe?r?|bonjour|salut|cher|chère|hola|ciao|olá|hoi|beste)( [\p{L}.'-]+){0,3}[,!.:]?$/iu;
const SAY = /^say\b:? ?/i;
const BID = /^bid (?:(white|black),? (\d{1,3})(?: temp[io]s?)?|(\d{1,3})(?: temp[io]s?)?(?: for)? (white|black))$/;
/** A number that is not written as an item's, and what follows it. */
const LOOSE_ITEM = /^(?:game |no\.? ?)?#? ?\d{1,3}[-:.) ]*(.+)$/i;
const ITEM = /^(?:# ?(\d{1,3})[:.)]?|(\d{1,3})[:)])(?: (.*))?$/;

/** Wider than any notation, and narrow enough to tell a move from a word. */
const MOVE =
  /^(\d+ ?\.[. ]*|\d* ?… ?)?([a-z♔-♟]\uFE0E?)?[a-h]?[1-8]?[-–x×:]?[a-h][1-8]\S{0,9}$|^(\d+\.+ ?)?([o0][-–]?[o0]\S{0,4}|[1-8]{4,5}|0000)$/iu;
const SOME_MOVE = /[a-h][1-8]|[o0]\p{Dash}?[o0](?!\p{L})|[1-8]{4}|^\p{Dash}{1,2}$/iu;
const SOME_WORDS = /(^| )\p{L}{2,} \p{L}{3,}/u;
const LONGEST_MOVE = 60;
const LONGEST_ORDER = 1000;

/** Throws a refusal that says what is unclear. */
export function readOrder(ownLines: string[]): Order {
  const first = ownLines.findIndex((line, at) => line && !(at === 0 && GREETING.test(line)));
  if (first < 0) throw unclear("Your reply has no text of your own. Write your move on its first line.");
  const [line, ...below] = ownLines.slice(first) as [string, ...string[]];
  // Bold type comes between asterisks.
  const head = line.replace(/ +/g, " ").replace(/^\*([^*]+)\*$/, "$1");
  // The opponent must never see conditional moves, wherever they stand.
  const conditionals = below.filter(isConditional).map(readConditional);
  const further = below.filter((line) => !isConditional(line));
  if (!SAY.test(head)) refuseStrayConditional(further, conditionals.length > 0 || /\bif /i.test(head));
  const message = (lines: string[]): string | undefined =>
    [...ownLines.slice(0, first), ...lines].join("\n").trim() || undefined;

  if (isConditional(head)) {
    refuseSecondOrder(head, further);
    return { type: "conditionals", conditionals: [readConditional(head), ...conditionals], message: message(further) };
  }
  const order = SAY.test(head) ? ({ type: "say" } as const) : readCommand(head);
  if (order) {
    if (conditionals.length > 0) throw unclear(`Conditional moves cannot follow ${quote(head)}. Send them apart.`);
    if (order.type === "say") return { ...order, message: message([head.replace(SAY, ""), ...further]) };
    refuseSecondOrder(head, further);
    return { ...order, message: message(further) };
  }

  const cut = head.search(/[,;]? if /i);
  const sameLine = cut > 0 ? head.slice(cut).replace(/^[,; ]+/, "") : undefined;
  const move = withoutFullStop(sameLine && isConditional(sameLine) ? head.slice(0, cut) : head);
  if (sameLine && isConditional(sameLine)) conditionals.unshift(readConditional(sameLine));
  if (move.length > LONGEST_MOVE || !SOME_MOVE.test(move) || SOME_WORDS.test(move)) {
    throw unclear(`${quote(head)} is neither a move nor a command. Write your move alone on the first line.`);
  }
  const isWord = (word: Word) => (line: string) => readWord(line) === word;
  const [offerDraw, claimDraw] = [further.some(isWord("draw")), further.some(isWord("claim"))];
  const rest = further.filter((line) => !isWord("draw")(line) && !isWord("claim")(line));
  refuseSecondOrder(move, rest);
  return { type: "move", move, offerDraw, claimDraw, conditionals, message: message(rest) };
}

/** The reply to a mail of `count` numbered items: the lines for each item that it names. */
export function splitItems(ownLines: string[], count: number): Map<number, string[]> {
  const items = new Map<number, string[]>();
  const advice = 'That mail was about several things. Begin each answer with its number, as in "#2 e4".';
  let current: string[] | undefined;
  for (const [at, line] of ownLines.entries()) {
    const [isLabel, hashed, plain, rest = ""] = ITEM.exec(line) ?? [];
    const number = Number(hashed ?? plain);
    if (isLabel) {
      if (number < 1 || number > count) throw unclear(`That mail had no #${number}. Its items were #1 to #${count}.`);
      if (items.has(number)) throw unclear(`Your reply answers #${number} twice. Give one answer for each.`);
      current = rest ? [rest.trim()] : [];
      items.set(number, current);
    } else if (current?.some(Boolean) && isOrder(LOOSE_ITEM.exec(line)?.[1] ?? "")) {
      throw unclear(`${quote(line)} may be meant for another item. ${advice}`);
    } else if (current) current.push(line);
    else if (line && !(at === 0 && GREETING.test(line))) throw unclear(`${quote(line)} has no number. ${advice}`);
  }
  if (items.size === 0) throw unclear(`Your reply has no text of your own. ${advice}`);
  return items;
}

export function unclear(sentence: string): Refusal {
  return invalidField("", sentence);
}

function readCommand(line: string): Order | undefined {
  const word = readWord(line);
  if (word) return { type: word };
  if (!/^bid\b/i.test(line)) return undefined;
  const [isBid, side, tempi, tempiFirst, sideLast] = BID.exec(plainly(line)) ?? [];
  if (!isBid) throw unclear(`${quote(line)} is not a whole bid. Name your side and his tempi, as in "bid black 2".`);
  return { type: "bid", side: (side ?? sideLast) as Color, tempi: Number(tempi ?? tempiFirst) };
}

function readWord(line: string): Word | undefined {
  const text = plainly(line);
  return (Object.keys(WORDS) as Word[]).find((word) => WORDS[word].test(text));
}

/** A second move or command is more likely a change of mind than a message. */
function refuseSecondOrder(first: string, further: string[]): void {
  const second = further.find(isOrder);
  if (second) throw unclear(`Your reply has both ${quote(first)} and ${quote(second)}. Send one at a time.`);
}

function isOrder(line: string): boolean {
  return isMove(withoutFullStop(line)) || readWord(line) !== undefined || BID.test(plainly(line));
}

/** As a message it would tell the opponent his plans: "- if e5 then Nf3", or the end of a line that was wrapped. */
function refuseStrayConditional(further: string[], mayGoOn: boolean): void {
  const hasPlies = (text: string, least: number): boolean => {
    const plies = splitConditional(text.replace(/[)\]*"”]+\.?$/, ""));
    return plies.length >= least && plies.some(isMove) && plies.every((ply) => isMove(ply) || isAny(ply));
  };
  const stray = further.find((line) => {
    const start = line.search(/\bif /i);
    if (line.length > LONGEST_ORDER) return false;
    return start >= 0 ? hasPlies(line.slice(start), 2) : mayGoOn && hasPlies(`if ${line}`, 1);
  });
  if (!stray) return;
  const advice =
    'Begin each line of them with "if", and keep it under 70 characters, as mail programs break longer ones.';
  throw unclear(`${quote(stray)} may be conditional moves, which your opponent must not see. ${advice}`);
}

function isConditional(line: string): boolean {
  if (!/^if /i.test(line)) return false;
  const [first = "", second = ""] = splitConditional(line);
  // "If any of us has time…" is talk.
  return (
    isMove(first) || (isAny(first) && isMove(second)) || (/ then /i.test(line) && splitConditional(line).some(isMove))
  );
}

/** "if e5 then Nf3", which may go on: "if 1... e5 2. Nf3 Nc6 3. Bb5". */
function readConditional(line: string): string[] {
  const plies = splitConditional(line);
  if (line.length <= LONGEST_ORDER && plies.every((ply) => isMove(ply) || isAny(ply))) return plies;
  const advice = 'Give each its own line, with only moves in it: "if e5 then Nf3", or "if e5 then Nf3 Nc6 Bb5".';
  throw unclear(`${quote(line)} cannot be read as conditional moves. ${advice}`);
}

function splitConditional(line: string): string[] {
  return withoutFullStop(line.slice("if ".length, LONGEST_ORDER))
    .replace(/(?<=^| )(\d+ ?(?:\.+|…)) +/g, "$1")
    .split(/[,;]|: |-> | /)
    .filter((word) => word && word.toLowerCase() !== "then");
}

function isMove(text: string): boolean {
  return text.length <= LONGEST_MOVE && MOVE.test(text);
}

function isAny(text: string): boolean {
  return text.toLowerCase() === "any";
}

/** A phone gives a line a capital and a full stop. */
function plainly(line: string): string {
  return line
    .slice(0, LONGEST_MOVE)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/ +/g, " ")
    .replace(/^["“„]|["”“.!]+$/g, "");
}

function withoutFullStop(text: string): string {
  return text.endsWith(".") ? text.slice(0, -1) : text;
}

function quote(line: string): string {
  const characters = [...line.slice(0, 2 * LONGEST_MOVE + 2)];
  return `"${characters.slice(0, LONGEST_MOVE).join("")}${characters.length > LONGEST_MOVE ? "…" : ""}"`;
}
