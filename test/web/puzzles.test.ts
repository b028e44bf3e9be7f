import { expect, test } from "vitest";
import { answer } from "../support/server.js";
import { PHONE, useSite } from "./support/browser.js";

const { server, visit } = useSite({ ENGINE_THREADS: "1" });

const squares = ({ uci }) => [uci.slice(0, 2), uci.slice(2, 4)] as const;

test("a visitor errs, solves a puzzle against its defence, and goes on to see the next one's solution", async () => {
  const { items } = await answer(server.nobody.get("/v1/puzzles", { variant: "cylinder", limit: 200 }));
  const index = items.findIndex(({ solution }) => solution.length === 3 && solution.every(({ uci }) => !uci[4]));
  const { id, fen, solution } = items[index];
  const [key, defence, mate] = solution;
  const { legalMoves } = await answer(server.nobody.post("/v1/positions", { variant: "cylinder", fen }));
  const wrong = legalMoves.find(({ uci, promotion }) => uci !== key.uci && !promotion);

  const visitor = await visit(PHONE);
  await visitor.open("/rules/cylinder");
  await visitor.follow("Solve puzzles");
  await visitor.touch(visitor.page.locator(`[href="/puzzles/${id}"]`));
  await visitor.sees(`puzzle ${index + 1} of ${items.length}`);
  await visitor.sees("Machine-made");
  await visitor.pick(...squares(wrong));
  await visitor.sees(`${wrong.san} does not mate in time.`);
  expect(await visitor.faults()).toEqual([]);

  await visitor.pick(...squares(key));
  await visitor.sees(`defends with ${defence.san}. Now mate in 1.`);
  expect(await visitor.marked("moved")).toEqual([...squares(defence)].sort());
  await visitor.press("Start again");
  await visitor.type(key.san);
  await visitor.sees("Now mate in 1.");
  await visitor.pick(...squares(mate));
  await visitor.sees(`${mate.san} is mate.`);

  await visitor.follow("Next puzzle");
  await visitor.sees(`puzzle ${index + 2} of`);
  await visitor.press("Show the solution");
  await visitor.sees(items[index + 1].solution.map(({ san }) => san).join(" "));
  await visitor.follow("All the puzzles");
  await visitor.sees("✓ Solved");
  const solved = visitor.page.getByRole("link", { name: "Solved" });
  expect(await solved.evaluateAll((all) => all.map((link) => link.getAttribute("href")))).toEqual([`/puzzles/${id}`]);
});
