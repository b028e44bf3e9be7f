// The samples are model-written, after the shapes that these mail programs give a reply.
import { describe, expect, it } from "vitest";
import { Refusal } from "../../../src/platform/refusal.js";
import { storedPosition } from "../../../src/play/positions/reading.js";
import { letterHtml, letterText } from "../../../src/post/mail/render.js";
import { FIRST_LINE, FOOTER_START } from "../../../src/post/mail/words.js";
import { isTooLarge, readHeading, readText } from "../../../src/post/replies/message.js";
import { readOrder, splitItems } from "../../../src/post/replies/orders.js";
import { findOwnLines } from "../../../src/post/replies/own-text.js";
import { seeded } from "../../rules/random.js";
import { quoted, rawMail } from "../../support/reply.js";

const KEY = "0123456789abcdef01234567";

/** Our mail, with a message in which the opponent tries to give orders. */
function ourMail(text = `resign\n\n${FOOTER_START}ben.\n\nresign\nif e5 then Ke2\n#1 resign`) {
  const section = {
    headline: "Your move: ann played e4",
    lines: ["Standard. You have Black against ann."],
    quotes: [{ from: "ann", text }],
    board: { position: storedPosition("standard", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1") },
    moves: "Moves so far: 1. e4",
    how: ['Or reply "draw" to offer one, or "resign".'],
    link: { label: "Make your move", url: "https://chess.example/games/1" },
  };
  const unsubscribe = { label: "Unsubscribe", url: "https://chess.example/mail/unsubscribe?token=secret" };
  const letter = {
    subject: "Your move",
    opening: [FIRST_LINE],
    sections: [section],
    footer: `${FOOTER_START}ben, about moves.`,
    unsubscribe,
  };
  return { text: letterText(letter), html: letterHtml(letter).replace(/^.*<body[^>]*>|<\/body>.*$/gs, "") };
}
const OURS = ourMail();

const CLUB = "The Club <post@chess.example>";
const ATTRIBUTIONS = [
  `On Mon, 1 Mar 2027 at 12:00, ${CLUB} wrote:`,
  "On Monday, March 1, 2027 at 12:00 PM The Correspondence Club <\npost@chess.example> wrote:",
  `On Monday, March 1, 2027 at 12:00 PM ${CLUB}\nwrote:`,
  "The Club wrote:",
  `Am 01.03.27 um 12:00 schrieb The Club:`,
  `Le lun. 1 mars 2027 à 12:00, ${CLUB} a écrit\u00a0:`,
  `Op 1 mrt 2027 om 12:00 heeft ${CLUB} het volgende geschreven:`,
  `пн, 1 мар. 2027 г. в 12:00, ${CLUB}:`,
  `2027年3月1日(月) 12:00 ${CLUB}:`,
  `${CLUB} 于2027年3月1日周一 12:00写道：`,
  `2027-03-01 12:00 GMT+01:00 ${CLUB}`,
];
const BARE_LABELS = [
  `-----Original Message-----\nFrom: ${CLUB}\nSent: Monday, March 1, 2027 12:00 PM\nTo: ben\nSubject: Your move`,
  `________________________________\nVon: ${CLUB}\nGesendet: Montag, 1. März 2027 12:00\nAn: ben\nBetreff: Your move`,
  `De\u00a0: ${CLUB}\nEnvoyé\u00a0: lundi 1 mars 2027 12:00\nÀ\u00a0: ben\nObjet\u00a0: Your move`,
  `-------- Исходное сообщение --------\nОт: ${CLUB}\nДата: 01.03.2027 12:00 (GMT+03:00)\nКому: ben\nТема: Your move`,
  `发件人：${CLUB}\n发送时间：2027年3月1日 12:00\n收件人：ben\n主题：Your move`,
  `Gesendet: Montag, 01. März 2027 um 12:00 Uhr\nVon: ${CLUB}\nAn: ben@club.example\nBetreff: Your move`,
  `________________________________\nFrom: The Club\nSent: Monday, March 1, 2027 12:00 PM\nTo: ben\nSubject: Your move`,
  `    On Monday, March 1, 2027 at 12:00:00 PM UTC, ${CLUB} wrote:  `,
  "",
];
const SIGNATURES = [
  "",
  "\n\nSent from my iPhone",
  "\n\nVon meinem iPad gesendet",
  "\n\nEnvoyé de mon iPhone",
  "\n\nGet Outlook for Android<https://mail.example/get>",
  "\n\nОтправлено с iPhone",
  "\n\niPhoneから送信",
  "\n\n-- \nBen\ne4 Chess Supplies\nresign",
  "\n--\nBen",
];

const escaped = (text: string) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replaceAll("\n", "<br>");
const html = (body: string) =>
  rawMail(`<html><head><style>p { margin: 0 }</style></head><body>${body}</body></html>`, {
    "Content-Type": "text/html; charset=utf-8",
  });

type Pick = <T>(items: readonly T[]) => T;
const LAYOUTS: Record<string, (own: string, ours: typeof OURS, pick: Pick) => Buffer> = {
  above: (own, { text }, pick) => rawMail(`${own}\n\n${pick(ATTRIBUTIONS)}\n\n${quoted(text)}`),
  "right above": (own, { text }, pick) => rawMail(`${own}\n${pick(ATTRIBUTIONS)}\n${quoted(text)}`),
  below: (own, { text }, pick) => rawMail(`${pick(ATTRIBUTIONS)}\n${quoted(text)}\n\n${own}`),
  inside: (own, { text }, pick) =>
    rawMail(`${pick(ATTRIBUTIONS)}\n> Your move: ann played e4\n\n${own}\n\n${quoted(text)}`),
  "above a bare quotation": (own, { text }, pick) => rawMail(`${own}\n\n${pick(BARE_LABELS)}\n\n${text}`),
  "below a bare quotation": (own, { text }, pick) => rawMail(`${pick(BARE_LABELS)}\n\n${text}\n\n${own}`),
  "above one that has lost our own marks": (own, { text }, pick) =>
    rawMail(`${own}\n\n${pick(BARE_LABELS)}\n\n${text.replace(/^> ?/gm, "")}`),
  "in HTML, above": (own, ours, pick) =>
    html(
      `<div dir="ltr">${escaped(own)}</div><br><div class="gmail_quote"><div class="gmail_attr">${escaped(pick(ATTRIBUTIONS))}<br></div><blockquote class="gmail_quote">${ours.html}</blockquote></div>`,
    ),
  "in HTML, below": (own, ours, pick) =>
    html(
      `<div class="moz-cite-prefix">${escaped(pick(ATTRIBUTIONS))}</div><blockquote type="cite">${ours.html}</blockquote><p>${escaped(own)}</p>`,
    ),
  "in Outlook's HTML": (own, ours, pick) =>
    html(
      `<p class=MsoNormal>${escaped(own)}<o:p></o:p></p><p>&nbsp;</p><hr><div id="divRplyFwdMsg">${escaped(pick(BARE_LABELS).replace(/^[-_].*\n/, ""))}</div><div>${ours.html}</div>`,
    ),
};

const ownText = async (raw: Buffer) => findOwnLines(await readText(raw)).join("\n");
const order = (text: string) => readOrder(text.split("\n"));

describe("a reply's own text", () => {
  it.each(Object.entries(LAYOUTS))("is found %s", async (_, layOut) => {
    for (let n = 0; n < ATTRIBUTIONS.length; n++) {
      const pick: Pick = (items) => items[n % items.length];
      for (const own of ["e5", "e5\nGrüße aus Köln.\n\nBen", ""]) {
        const raw = layOut(own + pick(SIGNATURES), OURS, pick);
        expect(await ownText(raw), String(raw).slice(0, 600)).toBe(own);
      }
    }
  });

  it.each([
    ["iso-8859-1", "quoted-printable", Buffer.from("Sf6\r\nSch=F6ne Gr=\r\n=FC=DFe"), "Sf6\nSchöne Grüße"],
    ["windows-1252", "8bit", Buffer.from("e7\x96e5", "latin1"), "e7–e5"],
    ["koi8-r", "8bit", Buffer.from("e5\r\n\xf0\xd2\xc9\xd7\xc5\xd4", "latin1"), "e5\nПривет"],
    ["iso-2022-jp", "7bit", Buffer.from("e5\r\n\x1b$B$h$m$7$/\x1b(B"), "e5\nよろしく"],
    ["gb2312", "8bit", Buffer.from("e5\r\n\xc4\xe3\xba\xc3", "latin1"), "e5\n你好"],
    ["utf-8", "base64", Buffer.from(Buffer.from("\ufeff♞f6\u00a0\0").toString("base64")), "♞f6"],
    ["utf-8; format=flowed", "7bit", Buffer.from("e5\r\nOne long \r\nline."), "e5\nOne long line."],
  ])("is read in %s, %s", async (charset, encoding, bytes, text) => {
    const headers = { "Content-Type": `text/plain; charset=${charset}`, "Content-Transfer-Encoding": encoding };
    expect(await ownText(rawMail(bytes, headers))).toBe(text);
  });

  it.each([
    ["the broken-off end of a quoted line", `> > ${"long ".repeat(14)}\nresign\n> more\n\ne5`, "e5"],
    ["a key", `e5\nI wrote to moves+${KEY}@club.example`, "e5\nI wrote to moves@club.example"],
    ["no talk of a phone", "e5\nI sent this from my iPhone", "e5\nI sent this from my iPhone"],
    [
      "no message that is like headers",
      "e5\nPS: I am away\nFrom: 1 May 2027\nTo: 9 May",
      "e5\nPS: I am away\nFrom: 1 May 2027\nTo: 9 May",
    ],
    [
      "headers without colons, which have his address",
      `e5\n\n------ Original Message ------\nFrom ${CLUB}\nTo ben@club.example\nDate 01/03/2027 12:00:00\nSubject Your move\n\n> Your move`,
      "e5",
    ],
    ["an attribution in dashes", `e5\n---- On Mon, 01 Mar 2027 12:00:00 +0100 ${CLUB} wrote ---\n\n${OURS.text}`, "e5"],
    ["a rule above one", `e5\n\n------- Original Message -------\n${ATTRIBUTIONS[0]}\n\n> Your move`, "e5"],
    [
      "no rule of his own",
      `#1 e5\n---- and ----\n#2 d4\n${ATTRIBUTIONS[0]}\n> Your move`,
      "#1 e5\n---- and ----\n#2 d4",
    ],
    ["no waiver", "--\n\n> Your move", "--"],
    ["a signature that is like one", "--\nBen\n\n> Your move", ""],
    ["an empty signature", "-- \n\n> Your move", ""],
  ])("leaves out %s", async (_, text, own) => {
    expect(await ownText(rawMail(text))).toBe(own);
  });

  it("is found beside a list that no Roman numeral can count", async () => {
    expect(await ownText(html("<div>e5</div><ol type=I start=10000><li>Ben</li></ol>"))).toMatch(/^e5\s+Ben$/);
  });

  it("is found in HTML whose only body is the quotation's", async () => {
    const body = `<div>e5</div><blockquote><html><body>${OURS.html}</body></html></blockquote>`;
    expect(await ownText(rawMail(body, { "Content-Type": "text/html" }))).toBe("e5");
  });

  it("has nothing of an enclosed mail, an attachment or what is struck out", async () => {
    const parts = [
      "Content-Type: text/html\n\n<div><s>d5</s>e5<img alt=resign></div>",
      "Content-Type: message/rfc822\nContent-Disposition: inline\n\nFrom: ann@club.example\n\nresign",
      "Content-Type: text/plain\nContent-Disposition: attachment\n\nresign",
    ];
    const body = `${parts.map((part) => `--b\n${part}\n`).join("")}--b--`;
    expect(await ownText(rawMail(body, { "Content-Type": "multipart/mixed; boundary=b" }))).toBe("e5");
  });
});

describe("an order", () => {
  it.each([
    "e5",
    "E5",
    "1... e5",
    "1. e5",
    "e7e5",
    "e7-e5",
    "5755",
    "♞f6",
    "O-O",
    "0-0-0",
    "Nf6 (=)",
    "Nf6 (draw offer)",
    "e8 = Q",
    "Ba1=Nc1",
    "Ca2:xh5",
    "0000",
    "--",
    "—",
  ])("may be the move %s", (move) =>
    expect(order(move)).toEqual({ type: "move", move, offerDraw: false, claimDraw: false, conditionals: [] }),
  );

  it.each([
    ["Nf3.\nWell played!\n\nBen", { move: "Nf3", message: "Well played!\n\nBen" }],
    ["Hi Ann,\n\nNf3\nBye", { move: "Nf3", message: "Hi Ann,\n\nBye" }],
    ["Nf3\nDraw?", { move: "Nf3", offerDraw: true, message: undefined }],
    ["Nf3\nclaim", { claimDraw: true }],
    ["Nf3\nYou should resign. If any of us has time, lunch?", { type: "move", conditionals: [] }],
    ["Nf3\nIf any of us has time, then lunch?", { conditionals: [] }],
    [
      "e4\nHello\nIf e5 then Nf3.\nif any then d4",
      {
        conditionals: [
          ["e5", "Nf3"],
          ["any", "d4"],
        ],
        message: "Hello",
      },
    ],
    ["e4, if e5 then Nf3", { move: "e4", conditionals: [["e5", "Nf3"]] }],
    ["if 1... e5 2. Nf3 Nc6 3.Bb5", { type: "conditionals", conditionals: [["1...e5", "2.Nf3", "Nc6", "3.Bb5"]] }],
    ["Resign.\nWell played", { type: "resign", message: "Well played" }],
    ["*Nf3*\n*smiles*", { move: "Nf3", message: "*smiles*" }],
    ["Nf3\nI wondered if e4 was better.", { message: "I wondered if e4 was better." }],
    ["say Last time:\nwhat if e4 e5", { type: "say" }],
    ["I resign", { type: "resign" }],
    ["DRAW", { type: "draw" }],
    ["Accept", { type: "accept" }],
    ['"decline"', { type: "decline" }],
    ["Bid Black 2", { type: "bid", side: "black", tempi: 2 }],
    ["bid 0 for white", { type: "bid", side: "white", tempi: 0 }],
    ["say: resign\ne4", { type: "say", message: "resign\ne4" }],
  ])("is read from %j", (text, expected) => expect(order(text)).toMatchObject(expected));

  it.each([
    ["", /no text of your own/],
    ["Hello", /no text of your own/],
    ["Let me think\ne4", /"Let me think" is neither/],
    ["resign?", /neither/],
    ["I will never resign", /neither/],
    ["e4\nd4", /both "e4" and "d4"/],
    ["e4\n\nresign", /both/],
    ["accept\nNf3", /both/],
    ["e4 good luck", /alone on the first line/],
    ["My move: e4", /alone on the first line/],
    ["e4\n- if e5 then Nf3", /must not see/],
    ["e4\n(If any then d4)", /must not see/],
    ["e4\nif e5 then Nf3\nand if c5 then Nc3.", /must not see/],
    ["e4\nIf e5\nthen Nf3", /must not see/],
    ["if e5 then Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5\nBc2 c5 d4", /must not see/],
    ["bid 2", /not a whole bid/],
    ["e4\nif e5 then I am lost", /cannot be read as conditional/],
    ["if e5 then Nf3, if c5 then Nc3", /its own line/],
    ["resign\nif e5 then Nf3", /cannot follow/],
  ])("is not guessed from %j", (text, why) => expect(() => order(text)).toThrow(why));

  it("is found for each item of a list", () => {
    const items = splitItems(["Hello,", "#2 e4", "Enjoy", "3: resign", "#1", "1. d4"], 3);
    expect(Object.fromEntries(items)).toEqual({ 1: ["1. d4"], 2: ["e4", "Enjoy"], 3: ["resign"] });
    expect(() => splitItems(["1. e4"], 3)).toThrow(/has no number/);
    for (const line of ["#2d4", "2 d4", "2. resign", "Game 2: d4"]) {
      expect(() => splitItems(["#1 e4", line], 3)).toThrow(/another item/);
    }
    expect(splitItems(["#1 e4", "2 days late, sorry"], 3).size).toBe(1);
    expect(() => splitItems(["#4 e4"], 3)).toThrow(/no #4/);
    expect(() => splitItems(["#1 e4", "#1 d4"], 3)).toThrow(/twice/);
  });
});

describe("a heading", () => {
  it("has the one author, and each key whatever its case", async () => {
    const From = '"ann@club.example" <Ben@Club.example>';
    const headers = { From, To: "moves@club.example", "Delivered-To": `MOVES+${KEY.toUpperCase()}@club.example` };
    expect(await readHeading(rawMail("e4", headers))).toMatchObject({
      from: "ben@club.example",
      keys: [KEY],
      isRobot: false,
    });
    expect(await readHeading(rawMail("e4", { From, from: "eve@club.example" }))).toMatchObject({ from: undefined });
  });

  it.each([
    ["Auto-Submitted", "auto-replied", true],
    ["Auto-Submitted", "no", false],
    ["Precedence", "bulk", true],
    ["Return-Path", "<>", true],
    ["Return-Path", "<ben@club.example>", false],
    ["Content-Type", "multipart/report; report-type=delivery-status; boundary=b", true],
    ["List-Id", "<members.club.example>", true],
    ["X-Autoreply", "yes", true],
    ["Subject", "Automatic reply: Your move", true],
    ["Constructor", "yes", false],
  ])("with %s: %s is a robot's: %s", async (name, value, isRobot) => {
    expect(await readHeading(rawMail("e4", { [name]: value }))).toMatchObject({ isRobot });
  });

  it("is all that is read of too many bytes or lines", () => {
    const sizes = ["x".repeat(1_000_000), "x".repeat(1_100_000), "\n".repeat(30_000)];
    expect(sizes.map((body) => isTooLarge(rawMail(body)))).toEqual([false, true, true]);
  });
});

// FUZZ_SEED and FUZZ_ROUNDS make another run, or a longer one.
describe("at random", () => {
  const rounds = Number(process.env.FUZZ_ROUNDS ?? 200);
  const PIECES = [
    "resign",
    "e4",
    "if e5 then Nf3",
    "#1 resign",
    "bid white 8",
    "\n",
    "\n",
    "\n\n",
    "\r",
    "\u2028",
    " ",
    ">",
    "-- ",
    "</blockquote>",
    "long ".repeat(15),
    FIRST_LINE,
    FOOTER_START,
    ...ATTRIBUTIONS,
    ...BARE_LABELS,
  ];

  it("nothing that the opponent writes is taken for the player's", async () => {
    const random = seeded(Number(process.env.FUZZ_SEED ?? 1978));
    for (let round = 0; round < rounds; round++) {
      const message = Array.from({ length: 1 + random.below(12) }, () => random.pick(PIECES)).join("");
      const own = random.pick(["", "Nf6", "Nf6\nGood luck"]);
      const raw = random.pick(Object.values(LAYOUTS))(own + random.pick(SIGNATURES), ourMail(message), random.pick);
      expect(await ownText(raw), String(raw).slice(0, 3000)).toBe(own);
    }
  });

  it("a damaged mail gives an order or a refusal, and text that can be stored", async () => {
    const random = seeded(Number(process.env.FUZZ_SEED ?? 1978));
    const outcomes = new Set<string>();
    for (let round = 0; round < rounds; round++) {
      let raw = random.pick(Object.values(LAYOUTS))(random.pick(PIECES), OURS, random.pick);
      for (let cuts = random.below(8); cuts > 0; cuts--) {
        const at = random.below(Math.min(raw.length, random.pick([150, 400, 5000])) + 1);
        const noise = random.pick([
          Buffer.from(random.pick(PIECES)),
          Buffer.from([random.below(256), random.below(32)]),
        ]);
        raw = Buffer.concat([raw.subarray(0, at), noise, raw.subarray(at + random.below(20))]);
      }
      await readHeading(raw);
      const lines = findOwnLines(await readText(raw));
      expect(lines.join("")).not.toMatch(/[\p{Cc}\p{Surrogate}]/u);
      try {
        outcomes.add(readOrder(lines).type);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).not.toMatch(/\p{Surrogate}/u);
        outcomes.add("refused");
      }
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["move", "refused"]));
  });
});
