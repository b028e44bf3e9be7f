import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Color, GameDetail } from "../api/types.js";
import { Action } from "../ui/action.js";
import { Field, Form } from "../ui/form.js";
import { shownName } from "../words/computers.js";
import { opposite, SIDES } from "../words/play.js";
import { draw } from "./draws.js";

/** What a player can do in a running game besides moving. */
export function GameActions({ game, mine }: { game: GameDetail; mine: Color }): VNode {
  const path = byId(game.id);
  const opponent = shownName(game[opposite(mine)]);
  // The server judges an abort; this only hides the button where it has no chance.
  const isYoung =
    game.ply < 2 && !game.auctionId && !game.tournamentId && !game.ladderId && !(game.matchId && game.rated);
  return (
    <div class="card stack">
      <div class="row">
        {!game.drawOffer && (
          <Action run={() => draw(game, "offer")} confirm={`Offer ${opponent} a draw?`}>
            Offer a draw
          </Action>
        )}
        <Action
          run={() => change(api.POST("/v1/games/{id}/resign", path))}
          confirm={`Resign ${game.matchId ? `the game in which you have ${SIDES[mine]}` : "this game"} to ${opponent}?`}
        >
          Resign
        </Action>
        {isYoung && (
          <Action
            run={() => change(api.POST("/v1/games/{id}/abort", path))}
            confirm={game.matchId ? "Abort both games of this match?" : "Abort this game?"}
          >
            Abort
          </Action>
        )}
      </div>
      {game.turn === mine && !game.claimableDraw && (
        <details>
          <summary>Can neither side mate?</summary>
          <div class="stack start">
            <p class="faint">Then you may claim a draw. If a mate is still possible, you lose nothing by asking.</p>
            <Action key={game.ply} run={() => draw(game, "claim")}>
              Ask the referee for a draw
            </Action>
          </div>
        </details>
      )}
      {!game.computer && (
        <details>
          <summary>Give your opponent more time</summary>
          <Form
            class="inline"
            tone="plain"
            button="Give time"
            done="Given."
            submit={({ days }) => change(api.POST("/v1/games/{id}/time", { ...path, body: { duration: `P${days}D` } }))}
          >
            <Field label="Days" name="days" type="number" min={1} defaultValue="1" required />
          </Form>
        </details>
      )}
    </div>
  );
}
