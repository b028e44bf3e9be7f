import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ask, byId } from "../api/client.js";
import { hasEngine } from "../api/computers.js";
import { useLoad } from "../api/load.js";
import type { Puzzle, VariantId } from "../api/types.js";
import { readVariant, variantOf } from "../api/variants.js";
import { Diagram } from "../board/diagram.js";
import { readFen } from "../board/fen.js";
import { Tile } from "../game/tiles.js";
import { describeTask, loadPuzzles, PUZZLE_VARIANTS, solvedPuzzles } from "../puzzle/collection.js";
import { PuzzleBoard } from "../puzzle/puzzle.js";
import { Loaded, LoadedPage } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { EngineOffPage } from "./engine-off.js";

export function PuzzlesPage(): VNode {
  const variant = readVariant(useLocation().query.variant, "cylinder").id;
  if (!hasEngine()) return <EngineOffPage title="Puzzles" />;
  return (
    <Page
      title="Puzzles"
      lead="Machine-made mates, which a program found in the engine's own games. The easiest come first."
    >
      <nav class="tabs" aria-label="Variants">
        {PUZZLE_VARIANTS.map((id) => (
          <a key={id} href={`/puzzles?variant=${id}`} aria-current={id === variant ? "page" : undefined}>
            {variantOf(id).name}
          </a>
        ))}
      </nav>
      <PuzzleList variant={variant} />
    </Page>
  );
}

function PuzzleList({ variant }: { variant: VariantId }): VNode {
  const solved = solvedPuzzles();
  const tile = (puzzle: Puzzle, index: number): VNode => (
    <Tile
      key={puzzle.id}
      href={`/puzzles/${puzzle.id}`}
      picture={<Diagram variant={variant} fen={puzzle.fen} side={readFen(variantOf(variant), puzzle.fen).turn} />}
      title={`Puzzle ${index + 1}`}
      state={describeTask(puzzle)}
    >
      {solved.includes(puzzle.id) && <strong class="good">✓ Solved</strong>}
    </Tile>
  );
  return (
    <Loaded from={useLoad(["puzzles", variant], () => loadPuzzles(variant), { pace: "fixed" })}>
      {(puzzles) =>
        puzzles.length > 0 ? (
          <ul class="tiles">{puzzles.map(tile)}</ul>
        ) : (
          <p class="empty">This variant has no puzzles.</p>
        )
      }
    </Loaded>
  );
}

export function PuzzlePage({ id }: { id: string }): VNode {
  return hasEngine() ? <LoadedPuzzle id={id} /> : <EngineOffPage title="Puzzles" />;
}

function LoadedPuzzle({ id }: { id: string }): VNode {
  const found = useLoad(
    ["puzzle", id],
    async () => {
      const puzzle = await ask(api.GET("/v1/puzzles/{id}", byId(id)));
      return { puzzle, puzzles: await loadPuzzles(puzzle.variant) };
    },
    { pace: "fixed" },
  );
  return <LoadedPage from={found}>{(found) => <PuzzleBoard key={id} {...found} />}</LoadedPage>;
}
