import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked, type Token } from "marked";
import { expect, test } from "vitest";

function filesIn(folder: string, ending: RegExp) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.filter((file) => ending.test(file)).map((file) => join(folder, file));
}

function tokensOf(page: string) {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them. */
function anchorsOf(page: string) {
  const headings = tokensOf(page).flatMap((token) => (token.type === "heading" ? [token.text.toLowerCase()] : []));
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

function linksOf(page: string) {
  return tokensOf(page)
    .flatMap((token) => (token.type === "link" || token.type === "image" ? [token.href] : []))
    .filter((href) => !URL.canParse(href))
    .map((href) => href.split("#"))
    .map(([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));
}

const pages = filesIn("docs", /\.md$/);

test.each(["README.md", ...pages])("every link in %s leads to a file, and to its heading", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("every page is in an index", () => {
  const listed = ["README.md", "docs/README.md", "docs/rules/README.md"].flatMap(linksOf).map(({ file }) => file);
  expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
});

test("the pages that the code names exist", () => {
  const sources = ["src", "scripts", "bench"].flatMap((folder) => filesIn(folder, /\.m?tsx?$/));
  const named = sources.flatMap((file) => readFileSync(file, "utf8").match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named).toContain("docs/operating.md");
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
