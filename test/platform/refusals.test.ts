// Reads the source, so that a refusal which no test provokes is held to the rule too.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { DAY, durationInWords, HOUR, MINUTE } from "../../src/platform/time.js";
import { jargonIn } from "../support/jargon.js";

/** Which argument is the sentence for a person. */
const SENTENCE_AT = { Refusal: 1, invalidField: 1, notFound: 0, unavailable: 0, refine: 1, regex: 1, min: 1, max: 1 };
const AS_IF_WRITTEN = { makeDuration: "P1D", toISOString: "2027-01-15T18:30:00Z" };

/** Every piece of text that can reach a sentence, through the file's constants and its own functions. */
function sentencesIn(source: string) {
  const nodes: ts.Node[] = [];
  const gather = (node: ts.Node) => void (nodes.push(node) && ts.forEachChild(node, gather));
  gather(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true));
  const calls = nodes.filter((node) => ts.isCallExpression(node) || ts.isNewExpression(node));
  const declarations = nodes.filter((node) => ts.isVariableDeclaration(node) || ts.isParameter(node));
  const callee = ({ expression }) => (expression.name ?? expression).text;
  const seen = new Set<ts.Node>();

  function valuesOf(name: ts.Identifier) {
    const scope = (node: ts.Node) => (ts.isParameter(node) ? node.parent : node.parent.parent.parent);
    const declared = declarations
      .filter((node) => node.name.text === name.text && scope(node).pos <= name.pos && name.end <= scope(node).end)
      .sort((a, b) => scope(b).pos - scope(a).pos)[0];
    if (!declared || !ts.isParameter(declared)) return [declared?.initializer];
    const owner = (declared.parent.name ?? declared.parent.parent.name)?.text;
    const index = declared.parent.parameters.indexOf(declared);
    return calls.filter((call) => owner && callee(call) === owner).map((call) => call.arguments?.[index]);
  }

  function texts(node: ts.Node | undefined): string[] {
    if (!node || seen.has(node)) return [];
    seen.add(node);
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isTemplateExpression(node)) {
      return [node.head.text, ...node.templateSpans.flatMap((span) => [...texts(span.expression), span.literal.text])];
    }
    if (ts.isIdentifier(node)) return valuesOf(node).flatMap(texts);
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(texts);
    if (ts.isBinaryExpression(node)) return [node.left, node.right].flatMap(texts);
    if (ts.isParenthesizedExpression(node) || ts.isElementAccessExpression(node)) return texts(node.expression);
    if (ts.isObjectLiteralExpression(node)) {
      const said = node.properties.filter(({ name }) => !["params", "path"].includes(name?.text));
      return said.flatMap((property) => texts(property.initializer ?? property.name));
    }
    return ts.isCallExpression(node) && Object.hasOwn(AS_IF_WRITTEN, callee(node)) ? [AS_IF_WRITTEN[callee(node)]] : [];
  }

  return calls.flatMap((call) => texts(call.arguments?.[SENTENCE_AT[callee(call)]]));
}

test("no refusal speaks to a person of routes, ISO durations or the names of fields", () => {
  const sentences = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !/^(web|generated|cli)\b|settings\.ts$/.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .filter((source) => /Refusal\(|invalidField\(|notFound\(|unavailable\(|from "zod"/.test(source))
    .flatMap(sentencesIn);
  expect(sentences.length).toBeGreaterThan(300);
  expect(sentences.flatMap(jargonIn)).toEqual([]);
});

test.each([
  ['new Refusal("name-taken", "Sign in with POST /v1/tokens.")', "a route"],
  ['const left = "P24DT16H left"; new Refusal("invalid-leave", "You have " + left)', "an ISO duration"],
  ['function no(why) { throw new Refusal("invalid-leave", why) } no(makeDuration(left))', "an ISO duration"],
  ['invalidField("minPlayers", few ? "Raise minPlayers" : "")', "a camelCase name"],
  ['z.int().refine(ok, { error: "Give `ply`" })', "code"],
])("the check finds the fault in %s", (source, kind) => {
  expect(sentencesIn(source).flatMap(jargonIn)).toEqual([expect.stringContaining(kind)]);
});

test.each([
  [24 * DAY + 16 * HOUR + 59 * MINUTE, "24 days and 16 hours"],
  [DAY + 5 * MINUTE, "1 day"],
  [90 * MINUTE, "1 hour and 30 minutes"],
  [999, "no time"],
])("%i ms are %s", (ms, words) => {
  expect(durationInWords(ms)).toBe(words);
});
