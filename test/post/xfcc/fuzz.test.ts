import fc from "fast-check";
import { expect, it } from "vitest";
import { escapeXml } from "../../../src/diagrams/index.js";
import { Refusal } from "../../../src/platform/index.js";
import { MAX_TAGS, readCall } from "../../../src/post/xfcc/read.js";
import { writeFault } from "../../../src/post/xfcc/write.js";
import { elementsNamed, soapCall } from "../../support/xfcc.js";

const runs = { seed: 1978, numRuns: 3000 };
const FIELDS = { username: "alice", password: "hunter2hunter2", gameId: 7, movecount: 1, myMove: "e4", resign: 0 };
const GOOD = soapCall("MakeAMove", FIELDS);

/** Anything else that the reader throws would be a server's fault. */
function outcome(bytes: Buffer) {
  try {
    return readCall(bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).not.toContain("hunter2");
    expect(elementsNamed(writeFault(error), "reason")).toHaveLength(1);
    return undefined;
  }
}

const snippet = fc.oneof(
  fc.constantFrom(
    ..."< > & ; \" ' / : = \0 <a> </a> <![CDATA[ ]]> <!-- --> <? ?> &amp; &x; &#0; &#xD800; &#x110000;".split(" "),
  ),
  fc.constantFrom(
    "<__proto__>1</__proto__>",
    "<name>GetMyGames</name>",
    "<resign>1</resign>",
    "&constructor;",
    "\xff\xfe",
  ),
  fc.string({ unit: fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code)), maxLength: 6 }),
);
const edit = fc.record({ at: fc.nat(GOOD.length), cut: fc.oneof(fc.constant(0), fc.nat(12)), snippet });

it("a damaged call is read or refused, and damage never turns a move into a resignation", () => {
  let [read, refused] = [0, 0];
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const text = edits.reduce((text, { at, cut, snippet }) => text.slice(0, at) + snippet + text.slice(at + cut), GOOD);
    const call = outcome(Buffer.from(text, "latin1"));
    if (!call) return void refused++;
    read++;
    expect(call).toMatchObject({ name: "MakeAMove", resign: false });
    expect(JSON.stringify(call)).not.toMatch(/\\u0000|\\ud[89a-f]/);
  });
  fc.assert(property, runs);
  expect(Math.min(read, refused)).toBeGreaterThan(100);
});

it("any bytes are refused", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => outcome(Buffer.from(bytes)) === undefined),
    runs,
  );
});

it("any text comes through as it was written", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 30 }).filter((text) => !/\p{Cc}/u.test(text));
  const property = fc.property(text, (myMessage) => {
    const call = soapCall("MakeAMove", { ...FIELDS, myMessage: escapeXml(myMessage) });
    expect(readCall(Buffer.from(call))).toMatchObject({ myMessage });
  });
  fc.assert(property, runs);
});

it.each([
  ["a document type", GOOD.replace("?>", "?><!DOCTYPE Envelope>")],
  [
    "an entity that grows",
    GOOD.replace("?>", '?><!DOCTYPE a [<!ENTITY a "e4"><!ENTITY b "&a;&a;">]>').replace(">e4<", ">&b;<"),
  ],
  [
    "an entity in a file",
    GOOD.replace("?>", '?><!DOCTYPE a [<!ENTITY a SYSTEM "move.txt">]>').replace(">e4<", ">&a;<"),
  ],
  ["an entity of HTML", GOOD.replace("e4", "&nbsp;")],
  ["deep nesting", "<a>".repeat(MAX_TAGS * 40)],
  ["an argument given twice", GOOD.replace("<myMove>", "<myMove>d4</myMove><myMove>")],
  ["an id too large for a game", GOOD.replace(">7<", ">2147483648<")],
])("%s is refused", (_, text) => {
  expect(outcome(Buffer.from(text))).toBeUndefined();
});
