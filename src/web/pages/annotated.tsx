import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { Color, GameDetail } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Diagram } from "../board/diagram.js";
import { viewFrom } from "../board/view.js";
import { useGame } from "../game/load.js";
import { annotationLinks, useAnnotations } from "../notes/annotations.js";
import { Drawings, describeDrawings, hasDrawings } from "../notes/drawings.js";
import { MoveTree, nameStep, readable } from "../notes/move-tree.js";
import { type Node, type Step, walk } from "../notes/tree.js";
import { LoadedPage } from "../ui/loaded.js";
import { useTitle } from "../ui/page.js";
import { gameTitle } from "../words/computers.js";
import { describeState, resultSign, sideOf } from "../words/play.js";
import { DIAGRAM } from "../words/signs.js";
import { dateRange } from "../words/time.js";

/** Where the annotator has asked for no diagram, comments get one, but no closer together than this. */
const PLIES_BETWEEN_DIAGRAMS = 12;

/** A game with the notes of `?annotator=`, set as an article for a club's journal. */
export function AnnotatedPage({ id }: { id: string }): VNode {
  const annotator = useLocation().query.annotator || undefined;
  const annotations = useAnnotations(id, annotator);
  return (
    <LoadedPage from={useGame(id)}>
      {(game) => (
        <LoadedPage from={annotations}>
          {({ root }) => <Article game={game} root={root} annotator={annotator} />}
        </LoadedPage>
      )}
    </LoadedPage>
  );
}

function Article({ game, root, annotator }: { game: GameDetail; root: Node; annotator: string | undefined }): VNode {
  const title = gameTitle(game);
  const variant = variantOf(game.variant);
  const played = walk({ node: root, ply: 0 }).slice(0, game.ply);
  const chosen = chooseDiagrams(played);
  const side = sideOf(game, annotator) ?? "white";
  const author = annotator ?? game.tags?.Annotator;
  const isUsualStart = game.variant === "standard" && game.initialFen === variant.startFen;
  const renderAfter = (step: Step): VNode | false =>
    (isAskedFor(step) || chosen.has(step.node)) && (
      <Figure game={game} node={step.node} side={side} caption={`After ${nameStep(step)}`} />
    );
  useTitle(title);
  return (
    <article class="annotated">
      <header>
        <h1>{title}</h1>
        <p>{[variant.name, ...describeOccasion(game)].join(" · ")}</p>
        {author && <p class="byline">Notes by {author}</p>}
        <div class="row unprinted">
          <button type="button" class="primary" onClick={() => print()}>
            Print
          </button>
          <a class="button" href={annotationLinks(game.id, annotator).pgn} download={`${game.id}.pgn`}>
            PGN
          </a>
          <a class="button" href={`/games/${game.id}`}>
            The game's page
          </a>
        </div>
      </header>
      <div class="text">
        {(!isUsualStart || hasDrawings(root)) && <Figure game={game} node={root} side={side} caption="The start" />}
        <MoveTree root={root} played={game.ply} renderAfter={renderAfter} />
        <p class="ending">
          {game.result && <strong>{resultSign(game.result)} </strong>}
          {describeState(game)}
        </p>
      </div>
    </article>
  );
}

function describeOccasion({ imported, tags = {}, startedAt, endedAt }: GameDetail): string[] {
  if (!imported) return startedAt ? [dateRange(startedAt, endedAt ?? startedAt)] : [];
  return [tags.Event, tags.Site, tags.Date].filter((tag): tag is string => /[^?.]/.test(tag ?? ""));
}

function isAskedFor({ node }: Step): boolean {
  return node.nags.includes(DIAGRAM) || hasDrawings(node);
}

/** Beside those that are asked for: the last position, and some with a comment unless the annotator chose his own. */
function chooseDiagrams(played: Step[]): Set<Node> {
  const chosen = new Set(played.slice(-1).map(({ node }) => node));
  if (played.some(({ node }) => node.nags.includes(DIAGRAM))) return chosen;
  let last = 0;
  for (const step of played.slice(0, -PLIES_BETWEEN_DIAGRAMS / 2)) {
    const isDue = step.ply - last >= PLIES_BETWEEN_DIAGRAMS && readable(step.node.comment);
    if (!isDue && !isAskedFor(step)) continue;
    chosen.add(step.node);
    last = step.ply;
  }
  return chosen;
}

function Figure({ game, node, side, caption }: { game: GameDetail; node: Node; side: Color; caption: string }): VNode {
  return (
    <figure>
      <div>
        <Diagram variant={game.variant} fen={node.fen} side={side} />
        <Drawings view={viewFrom(side)} arrows={node.arrows} marks={node.marks} />
      </div>
      <figcaption>
        {caption}
        {side === "black" && ", from Black's side"}
        <span class="unseen"> {describeDrawings(node)}</span>
      </figcaption>
    </figure>
  );
}
