import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Color, Game, GameDetail } from "../api/types.js";
import { Action } from "../ui/action.js";
import { ENDINGS, opposite } from "../words/play.js";

export function draw({ id, ply }: Game, action: "offer" | "accept" | "decline" | "claim"): Promise<unknown> {
  return change(api.POST("/v1/games/{id}/draw", { ...byId(id), body: { action, ply } }));
}

/** An offer that stands or has just been turned down, and a draw that could be claimed. */
export function DrawNotices({ game, mine }: { game: GameDetail; mine: Color }): VNode | null {
  if (game.status !== "active") return null;
  return (
    <>
      {game.drawOffer === mine && <p class="notice">You have offered a draw.</p>}
      {game.declinedOffer === mine && (
        <p class="notice" role="status">
          Your offer of a draw was declined.
        </p>
      )}
      {game.drawOffer === opposite(mine) && (
        <div class="notice stack">
          <strong role="status">{game[game.drawOffer]} offers a draw.</strong>
          {game.turn === mine && <span>Sending a move declines it.</span>}
          <div class="row">
            <Action run={() => draw(game, "accept")} confirm="End this game as a draw?">
              Accept the draw
            </Action>
            <Action run={() => draw(game, "decline")}>Decline</Action>
          </div>
        </div>
      )}
      {game.claimableDraw && game.turn === mine && (
        <div class="notice row">
          <span>You may claim a draw {ENDINGS[game.claimableDraw]}.</span>
          <Action run={() => draw(game, "claim")} confirm="End this game as a draw?">
            Claim the draw
          </Action>
        </div>
      )}
    </>
  );
}
