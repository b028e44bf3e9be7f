import { useEffect, useRef, useState } from "preact/hooks";
import { api, ask, byId, type Refusal } from "../api/client.js";
import type { Color, GameDetail, LegalMove } from "../api/types.js";
import { tryMoves } from "../board/referee.js";
import { isTurnToMove } from "../words/play.js";
import { useSendMove } from "./send.js";
import { type Extras, type Unsent, useUnsent } from "./unsent.js";

/** Only a game's history can tell of a repetition, but the API replays no more than this. */
const MAX_REPLAYED = 2000;

const NO_EXTRAS: Extras = { message: "", offerDraw: false, claimDraw: false };

export interface Draft extends Unsent {
  myTurn: boolean;
  /** A move that can no longer be sent, as the game has gone on without it. */
  overtaken: Unsent | undefined;
  /** Why the move that was picked could not be shown. */
  error: Error | undefined;
  /** Shows a move that was typed. It throws the refusal, for the form to show. */
  show(text: string): Promise<void>;
  pick(move: LegalMove): void;
  /** Takes the move back. Its message and draw offer wait for the next. */
  discard(): void;
  edit(extras: Partial<Extras>): void;
  send(): Promise<void>;
}

/** As in postal play, a move is shown first, and goes only when it is sent. */
export function useDraft(game: GameDetail, mine: Color | undefined): Draft {
  const { ply } = game;
  const myTurn = isTurnToMove(game, mine);
  const [unsent, update] = useUnsent(game.id);
  const [error, setError] = useState<Error>();
  const latest = useRef(0);
  const sendMove = useSendMove(game);

  const blank: Unsent = { ply, ...NO_EXTRAS };
  const isCurrent = myTurn && unsent?.ply === ply;
  const draft = isCurrent ? unsent : blank;
  const isPlayed = unsent?.move !== undefined && game.moves[unsent.ply]?.uci === unsent.move.uci;
  useEffect(() => {
    if (isPlayed) update((now) => (now?.ply === unsent.ply ? undefined : now));
  }, [isPlayed]);

  /** Nothing changes a move that is on its way, nor a later one. */
  function revise(changes: Partial<Unsent>): void {
    update((now) => {
      if (!now || now.ply < ply) return { ...blank, ...changes };
      return now.ply > ply || now.stage ? now : { ...now, ...changes };
    });
  }

  function discard(): void {
    latest.current++;
    setError(undefined);
    revise({ move: undefined, failure: undefined, claimDraw: false });
  }

  /** Of two that are asked for in a row, only the later is shown. */
  async function preview(number: number, move: LegalMove, extras?: Partial<Extras>): Promise<void> {
    const history = game.moves.map(({ uci }) => uci);
    const { fen, claimableDraw, remarks } = await (ply < MAX_REPLAYED
      ? tryMoves(game.variant, game.initialFen, [...history, move.uci])
      : tryMoves(game.variant, game.fen, [move.uci]));
    if (number === latest.current) revise({ move: { ...move, fen, claimableDraw, remarks }, ...extras });
  }

  return {
    ...draft,
    myTurn,
    overtaken: unsent?.move && !unsent.stage && !isCurrent && !isPlayed && unsent.ply <= ply ? unsent : undefined,
    error: myTurn ? error : undefined,
    // A dry run reads the text as the game would: in the player's language, and with its draw offer.
    async show(text) {
      discard();
      const number = latest.current;
      const body = { move: text, ply: ply + 1, dryRun: true };
      const { played, game: after } = await ask(api.POST("/v1/games/{id}/moves", { ...byId(game.id), body }));
      const move = game.legalMoves.find(({ uci }) => uci === played[0]?.uci) as LegalMove;
      const offersDraw = after.drawOffer === game.turn && game.drawOffer !== game.turn;
      await preview(number, move, offersDraw ? { offerDraw: true } : {});
    },
    pick(move) {
      discard();
      preview(latest.current, move).catch(setError);
    },
    discard,
    edit: revise,
    async send() {
      const { move, stage, message, offerDraw, claimDraw } = draft;
      if (!move || stage) return;
      const reach = (state: Pick<Unsent, "stage" | "failure">): void =>
        update((now) => (now?.ply === ply ? { ...now, stage: undefined, failure: undefined, ...state } : now));
      reach({ stage: "sending" });
      await sendMove({ move: move.uci, message: message.trim() || undefined, offerDraw, claimDraw }).then(
        () => reach({ stage: "sent" }),
        ({ code, message }: Refusal) => reach({ failure: { code, message } }),
      );
    },
  };
}
