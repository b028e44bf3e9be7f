import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { Color, Game } from "../api/types.js";
import { addLine, Conditionals } from "../game/conditionals.js";
import { useSendMove } from "../game/send.js";
import { useLanguage } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { Section } from "../ui/page.js";
import type { Step } from "./line.js";

interface KeepLineProps {
  game: Game;
  mine: Color;
  /** Played from the game's present position. */
  steps: Step[];
}

/** Makes a line of analysis into conditional moves. On the player's own turn, its first move is sent with them. */
export function KeepLine({ game, mine, steps }: KeepLineProps): VNode {
  const { route } = useLocation();
  const sendMove = useSendMove(game);
  const language = useLanguage();
  const kept = steps.slice(0, steps.findLastIndex(({ color }) => color === mine) + 1);
  const line = kept.map(({ san }) => san);
  const [move, ...rest] = line;

  if (game.turn !== mine) {
    return (
      <Conditionals game={game}>
        {move ? (
          <>
            <p>
              This line: <strong>{line.join(" ")}</strong>
            </p>
            <Action key={line.join()} tone="primary" run={() => addLine(game, line)}>
              Save as a conditional move
            </Action>
          </>
        ) : (
          <p>Play your opponent's move, and then your reply.</p>
        )}
      </Conditionals>
    );
  }

  // With tempi the player moves again himself, and a conditional line must begin with his opponent's move.
  const conditionals = rest.length > 0 && steps[1]?.color !== mine ? [kept.slice(1).map(({ uci }) => uci)] : [];
  async function send(): Promise<void> {
    await sendMove({ move: steps[0]?.text ?? "", language, conditionals });
    route(`/games/${game.id}`);
  }
  const rider = conditionals.length > 0 ? `, and keep ${rest.join(" ")} as a conditional line` : "";
  return (
    <Section title="It is your move" card>
      <p class={move ? undefined : "faint"}>
        {move
          ? `Play ${move} in the game${rider}.`
          : "You can send a line's first move, and keep the rest as conditional moves."}
      </p>
      {move && (
        <Action run={send} confirm={`Play ${move} in the game${rider}?`}>
          Send move
        </Action>
      )}
    </Section>
  );
}
