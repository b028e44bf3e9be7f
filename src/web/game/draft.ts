import { useRef, useState } from "preact/hooks";
import { api, ask, byId } from "../api/client.js";
import type { GameDetail, LegalMove, Position } from "../api/types.js";
import { tryMoves } from "../board/referee.js";
import { useMyName } from "../shell/session.js";
import { sideOf } from "../words/play.js";
import { useSendMove } from "./send.js";

/** Only a game's history can tell of a repetition, but the API replays no more than this. */
const MAX_REPLAYED = 2000;

export interface Draft {
  myTurn: boolean;
  /** The move that is shown and not yet sent, and where it leads. It `offersDraw` if it was typed so. */
  move: (LegalMove & Pick<Position, "fen" | "claimableDraw"> & { offersDraw: boolean }) | undefined;
  /** Why the last move that was picked or sent was refused. */
  error: Error | undefined;
  /** Shows a move that was typed. It throws the refusal, for the form to show. */
  show(text: string): Promise<void>;
  pick(move: LegalMove): void;
  discard(): void;
  send(extras: { offerDraw?: boolean; claimDraw?: boolean; message?: string }): Promise<void>;
}

/** As in postal play, a move is shown first, and goes only when it is sent. */
export function useDraft(game: GameDetail): Draft {
  const myTurn = sideOf(game, useMyName()) === game.turn && game.status === "active";
  const [state, setState] = useState<Partial<Pick<Draft, "move" | "error">> & { ply?: number }>({});
  const { ply } = game;
  const { move, error } = myTurn && state.ply === ply ? state : {};
  const latest = useRef(0);
  const sendMove = useSendMove(game);

  async function preview(number: number, move: LegalMove, offersDraw = false): Promise<void> {
    const history = game.moves.map(({ uci }) => uci);
    const { fen, claimableDraw } = await (ply < MAX_REPLAYED
      ? tryMoves(game.variant, game.initialFen, [...history, move.uci])
      : tryMoves(game.variant, game.fen, [move.uci]));
    if (number === latest.current) setState({ ply, move: { ...move, fen, claimableDraw, offersDraw } });
  }

  return {
    myTurn,
    move,
    error,
    // A dry run reads the text as the game would: in the player's language, and with its draw offer.
    async show(text) {
      const number = ++latest.current;
      const body = { move: text, ply: ply + 1, dryRun: true };
      const { played, game: after } = await ask(api.POST("/v1/games/{id}/moves", { ...byId(game.id), body }));
      const move = game.legalMoves.find(({ uci }) => uci === played[0]?.uci) as LegalMove;
      await preview(number, move, after.drawOffer === game.turn || after.termination === "agreement");
    },
    pick(move) {
      // Until the new move is shown, the old one must not be there to send.
      setState({});
      preview(++latest.current, move).catch((error) => setState({ ply, error }));
    },
    discard: () => setState({}),
    async send(extras) {
      if (move) await sendMove({ move: move.uci, ...extras });
    },
  };
}
