import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Analysis, type AnalysisProps } from "../analysis/analysis.js";
import { KeepLine } from "../analysis/keep-line.js";
import type { Study } from "../analysis/line.js";
import type { GameDetail, Variant } from "../api/types.js";
import { readVariant, variantOf, variantOptions } from "../api/variants.js";
import { tryMoves, usePosition } from "../board/referee.js";
import { DroppedLines } from "../game/conditionals.js";
import { useGame } from "../game/load.js";
import { useAnnotations } from "../notes/annotations.js";
import { hasUnsavedNotes, useNotebook } from "../notes/notebook.js";
import { NotesList, OwnNotes, SaveStatus } from "../notes/own-notes.js";
import { followGame, makeNode, type Node } from "../notes/tree.js";
import { useMyName } from "../shell/session.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { Loaded, LoadedPage } from "../ui/loaded.js";
import { gameTitle } from "../words/computers.js";
import { sideOf } from "../words/play.js";

/** A board of one's own, from `?variant=` and `?fen=`. */
export function AnalysisPage(): VNode {
  const { query } = useLocation();
  const variant = readVariant(query.variant);
  return (
    <Loaded from={usePosition(variant.id, query.fen)}>
      {({ fen }) => <FreeBoard key={variant.id + fen} variant={variant} fen={fen} />}
    </Loaded>
  );
}

function FreeBoard({ variant, fen }: { variant: Variant; fen: string }): VNode {
  const { route } = useLocation();
  const isPlayer = useMyName() !== undefined;
  const [tree, update] = useState(makeNode(null, fen));
  async function setUp(fields: Fields): Promise<void> {
    const { id } = readVariant(fields.variant);
    const { fen } = await tryMoves(id, fields.fen, []);
    route(`/analysis?${new URLSearchParams({ variant: id, fen })}`);
  }
  const status = <small>This board is not saved. A game's own analysis board is.</small>;
  return (
    <Analysis variant={variant} study={{ tree, update }} lead={variant.name} status={status}>
      {() => (
        <>
          <details class="card">
            <summary>Another position</summary>
            <Form button="Set up" tone="plain" submit={setUp}>
              <Select label="Variant" name="variant" options={variantOptions()} initial={variant.id} />
              <Field label="Position (FEN)" name="fen" hint="Leave it empty for the start." spellcheck={false} />
            </Form>
          </details>
          {isPlayer && <NotesList />}
        </>
      )}
    </Analysis>
  );
}

/**
 * A game with the player's own notes, or with those of `?annotator=`, which is empty for an imported file's.
 * It opens at the present position, at `?ply=`, or after the moves of `?line=`.
 */
export function GameAnalysisPage({ id }: { id: string }): VNode {
  const { url, query } = useLocation();
  const name = useMyName();
  const isOwn = name && (query.annotator ?? name) === name;
  return (
    <LoadedPage from={useGame(id)}>
      {(game) =>
        isOwn ? (
          <OwnBoard key={url} game={game} name={name} />
        ) : (
          <OthersBoard key={url} game={game} annotator={query.annotator || undefined} />
        )
      }
    </LoadedPage>
  );
}

function OwnBoard({ game, name }: { game: GameDetail; name: string }): VNode {
  const mine = sideOf(game, name);
  const playing = game.status === "active" && mine;
  return (
    <LoadedPage from={useNotebook(name, game.id)}>
      {(notebook) => (
        <GameBoard
          game={game}
          tree={notebook.tree}
          update={(change) => notebook.change(change(notebook.tree))}
          status={<SaveStatus notebook={notebook} />}
        >
          {(line) => (
            <>
              <DroppedLines game={game} />
              {playing && <KeepLine game={game} mine={mine} line={line} />}
              <OwnNotes game={game} name={name} notebook={notebook} />
            </>
          )}
        </GameBoard>
      )}
    </LoadedPage>
  );
}

/** The reader may try moves here too, but nothing is kept. */
function OthersBoard({ game, annotator }: { game: GameDetail; annotator: string | undefined }): VNode {
  const isPlayer = useMyName() !== undefined;
  const { url } = useLocation();
  const [tried, setTried] = useState<Node>();
  const signIn = <a href={`/login?next=${encodeURIComponent(url)}`}>Sign in</a>;
  let status: ComponentChildren = <small>{signIn} to keep notes of your own.</small>;
  if (isPlayer) {
    status = (
      <small>
        These are not your notes, and changes are not saved. <a href={`/games/${game.id}/analysis`}>Go to your own</a>.
      </small>
    );
  } else if (hasUnsavedNotes(game.id)) {
    status = <p class="problem">Your last changes are not saved. {signIn} in this tab, and they will be.</p>;
  }
  return (
    <LoadedPage from={useAnnotations(game.id, annotator)}>
      {({ root }) => (
        <GameBoard
          game={game}
          tree={tried ?? root}
          update={(change) => setTried((tree) => change(tree ?? root))}
          status={status}
        />
      )}
    </LoadedPage>
  );
}

type GameBoardProps = Study & Pick<AnalysisProps, "status" | "children"> & { game: GameDetail };

function GameBoard({ game, tree, update, ...rest }: GameBoardProps): VNode {
  const { ply, line } = useLocation().query;
  const { id, moves } = game;
  const study: Study = {
    tree: useMemo(() => followGame(tree, moves), [tree, moves]),
    played: moves.length,
    update: (change) => update((tree) => followGame(change(followGame(tree, moves)), moves)),
  };
  const first = line?.split(",") ?? (ply ? moves.slice(0, Number(ply)).map(({ uci }) => uci) : undefined);
  const lead = <a href={`/games/${id}`}>{`Back to ${gameTitle(game)}`}</a>;
  const side = sideOf(game, useMyName());
  return <Analysis variant={variantOf(game.variant)} study={study} first={first} side={side} lead={lead} {...rest} />;
}
