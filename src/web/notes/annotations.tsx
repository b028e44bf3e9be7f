// A game's annotations as others read them: a player's published notes, or what an imported file had.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ask, byId } from "../api/client.js";
import { type Loading, useGet, useLoad } from "../api/load.js";
import type { GameDetail } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Select } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { MoveTree, readable } from "./move-tree.js";
import { type Node, pathTo, readTree, type Step, walk } from "./tree.js";

/** An `annotator` who is the reader himself gives his notes as they are now. */
export function useAnnotations(id: string, annotator: string | undefined, enabled = true): Loading<{ root: Node }> {
  const params = { path: { id }, query: { annotator } };
  const read = async (): Promise<{ root: Node }> => ({
    root: readTree((await ask(api.GET("/v1/games/{id}/annotations", { params }))).tree),
  });
  return useLoad(["annotations", id, annotator, useMyName()], read, { pace: "never", enabled });
}

export function annotationLinks(id: string, annotator: string | undefined): Record<"print" | "pgn" | "board", string> {
  const query = annotator ? `?${new URLSearchParams({ annotator })}` : "";
  return {
    print: `/games/${id}/annotated${query}`,
    pgn: `/v1/games/${id}/pgn${query}`,
    board: `/games/${id}/analysis?${new URLSearchParams({ annotator: annotator ?? "" })}`,
  };
}

interface AnnotationsProps {
  game: GameDetail;
  /** How many of the game's moves its board shows. */
  ply: number;
  goTo(ply: number): void;
}

/** For a finished game's page. It is nothing if the game has none. */
export function Annotations({ game, ply, goTo }: AnnotationsProps): VNode | null {
  const params = { ...byId(game.id).params, query: { limit: 200 } };
  const annotators = useGet("/v1/games/{id}/annotators", { params }).data?.items ?? [];
  const imported = useAnnotations(game.id, undefined, game.imported).data?.root;
  const [chosen, choose] = useState<string>();
  const sources = [
    ...annotators.map(({ name }) => [name, name] as const),
    ...(imported && isAnnotated(imported) ? [["", game.tags?.Annotator ?? "The imported file"] as const] : []),
  ];
  const [annotator, author] = sources.find(([name]) => name === chosen) ?? sources[0] ?? [];
  if (annotator === undefined) return null;
  return (
    <Section title={annotator ? `Annotated by ${author}` : "Annotations"} card>
      {sources.length > 1 && <Select label="Whose notes" name="annotator" options={sources} onChange={choose} />}
      <Text game={game} ply={ply} goTo={goTo} annotator={annotator || undefined} />
    </Section>
  );
}

function isAnnotated(root: Node): boolean {
  const nodes = [root, ...walk({ node: root, ply: 0 }).map(({ node }) => node)];
  return nodes.some(({ comment, nags, children }) => readable(comment) || nags.length > 0 || children.length > 1);
}

/** A move of the game goes onto the game's board, and one of a variation leads to the analysis board. */
function Text({ game, ply, goTo, annotator }: AnnotationsProps & { annotator: string | undefined }): VNode {
  const links = annotationLinks(game.id, annotator);
  const isOwn = useMyName() === annotator && annotator !== undefined;
  const loading = useAnnotations(game.id, annotator);
  function renderTree({ root }: { root: Node }): VNode {
    const played = walk({ node: root, ply: 0 }).slice(0, game.ply);
    const renderMove = (step: Step, text: string): VNode =>
      played[step.ply - 1]?.node === step.node ? (
        <button type="button" class="move" aria-current={step.ply === ply || undefined} onClick={() => goTo(step.ply)}>
          {text}
        </button>
      ) : (
        <a class="move" href={`${links.board}&line=${pathTo(step).map(encodeURIComponent)}`}>
          {text}
        </a>
      );
    return <MoveTree root={root} played={game.ply} renderMove={renderMove} />;
  }
  return (
    <>
      {isOwn && <small>You see your notes as they are now. Others see them as you last published them.</small>}
      <Loaded from={loading}>{renderTree}</Loaded>
      <nav class="links" aria-label="These annotations">
        <a href={links.print}>With diagrams, to print</a>
        <a href={links.pgn} download={`${game.id}.pgn`}>
          Annotated PGN
        </a>
      </nav>
    </>
  );
}
