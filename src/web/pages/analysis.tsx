import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Analysis } from "../analysis/analysis.js";
import { KeepLine } from "../analysis/keep-line.js";
import type { GameDetail } from "../api/types.js";
import { readVariant, variantOf, variantOptions } from "../api/variants.js";
import { tryMoves, usePosition } from "../board/referee.js";
import { useGame } from "../game/load.js";
import { useMyName } from "../shell/session.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { Loaded, LoadedPage } from "../ui/loaded.js";
import { gameTitle } from "../words/computers.js";
import { sideOf } from "../words/play.js";

/** A board of one's own, from `?variant=` and `?fen=`. */
export function AnalysisPage(): VNode {
  const { query, route } = useLocation();
  const variant = readVariant(query.variant);
  const start = usePosition(variant.id, query.fen);
  async function setUp(fields: Fields): Promise<void> {
    const { id } = readVariant(fields.variant);
    const { fen } = await tryMoves(id, fields.fen, []);
    route(`/analysis?${new URLSearchParams({ variant: id, fen })}`);
  }
  return (
    <Loaded from={start}>
      {(start) => (
        <Analysis key={variant.id + start.fen} variant={variant} start={start} lead={variant.name}>
          {() => (
            <details class="card">
              <summary>Another position</summary>
              <Form button="Set up" tone="plain" submit={setUp}>
                <Select label="Variant" name="variant" options={variantOptions()} initial={variant.id} />
                <Field label="Position (FEN)" name="fen" hint="Leave it empty for the start." spellcheck={false} />
              </Form>
            </details>
          )}
        </Analysis>
      )}
    </Loaded>
  );
}

/** From a game's present position, or from `?ply=`. */
export function GameAnalysisPage({ id }: { id: string }): VNode {
  return <LoadedPage from={useGame(id)}>{(game) => <GameAnalysis game={game} />}</LoadedPage>;
}

function GameAnalysis({ game }: { game: GameDetail }): VNode {
  const ply = Number(useLocation().query.ply ?? game.ply);
  const mine = sideOf(game, useMyName());
  const fen = ply === 0 ? game.initialFen : (game.moves[ply - 1]?.fen ?? game.fen);
  const start = usePosition(game.variant, fen);
  const lead = <a href={`/games/${game.id}`}>{`Back to ${gameTitle(game)}`}</a>;
  return (
    <Loaded from={start}>
      {(start) => (
        <Analysis key={ply} variant={variantOf(game.variant)} start={start} side={mine} lead={lead}>
          {(line) =>
            mine &&
            game.status === "active" &&
            ply === game.ply && <KeepLine game={game} mine={mine} steps={line.steps.slice(0, line.ply)} />
          }
        </Analysis>
      )}
    </Loaded>
  );
}
