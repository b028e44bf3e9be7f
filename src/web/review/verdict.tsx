import type { VNode } from "preact";
import type { GameDetail, LegalMove, Position, ReviewedMove } from "../api/types.js";
import { tryMoves } from "../board/referee.js";
import { Problem, useAttempt } from "../ui/action.js";
import { describeScore } from "../words/scores.js";
import { describeOutlook, describeVerdict } from "./words.js";

/** A position on the better line that starts in place of the move at `ply`. */
export interface Sideline {
  ply: number;
  /** How many of the line's moves lead to it. */
  length: number;
  lastMove: LegalMove | undefined;
  position: Position;
}

interface VerdictProps {
  game: GameDetail;
  move: ReviewedMove;
  sideline: Sideline | undefined;
  show(sideline: Sideline | undefined): void;
}

/** What the engine says of one move, and the better line, each move of which can be put on the board. */
export function Verdict({ game, move, sideline, show }: VerdictProps): VNode {
  const attempt = useAttempt();
  const { ply, better } = move;
  const line = better?.moves.map(({ uci }) => uci) ?? [];

  async function follow(length: number): Promise<void> {
    const fen = game.moves[ply - 2]?.fen ?? game.initialFen;
    const after = (plies: number): Promise<Position> => tryMoves(game.variant, fen, line.slice(0, plies));
    const [before, position] = await Promise.all([after(length - 1), after(length)]);
    show({ ply, length, position, lastMove: before.legalMoves.find(({ uci }) => uci === line[length - 1]) });
  }

  return (
    <>
      <div role="status">
        <h2>{describeVerdict(game, move)}</h2>
        <p class="faint">{describeOutlook(move)}.</p>
      </div>
      {better && (
        <div class="stack tight">
          <p>
            Better was <strong>{better.moves[0]?.san}</strong>. {describeScore(better)} with this line:
          </p>
          <div class="row sideline">
            {better.moves.map(({ san }, index) => (
              <button
                type="button"
                key={index}
                aria-current={sideline?.length === index + 1 ? "step" : undefined}
                onClick={() => attempt.run(() => follow(index + 1))}
              >
                {san}
              </button>
            ))}
          </div>
          {sideline ? (
            <button type="button" class="quiet" onClick={() => show(undefined)}>
              Back to the move that was played
            </button>
          ) : (
            <small>Press a move to see it on the board.</small>
          )}
          <Problem error={attempt.error} />
        </div>
      )}
    </>
  );
}
