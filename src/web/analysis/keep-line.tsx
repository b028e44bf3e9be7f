import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Color, GameDetail } from "../api/types.js";
import { ANY, ConditionalLines, Conditionals, SaveLines } from "../game/conditionals.js";
import { LeaveWarning } from "../game/leave.js";
import { useSendMove } from "../game/send.js";
import { nameStep } from "../notes/move-tree.js";
import type { Step } from "../notes/tree.js";
import { Action } from "../ui/action.js";
import { Section } from "../ui/page.js";
import { plural } from "../words/time.js";
import { listBranch } from "./branch.js";
import type { Line } from "./line.js";

interface KeepLineProps {
  game: GameDetail;
  mine: Color;
  line: Line;
}

/** Makes the branch on the board into conditional moves. On the player's own turn, its first move is sent with them. */
export function KeepLine({ game, mine, line }: KeepLineProps): VNode | null {
  const { steps, place } = line;
  const isAhead = place.ply >= game.ply && game.moves.every(({ uci }, index) => uci === steps[index]?.move.uci);
  const trunk = steps.slice(game.ply, place.ply);
  const lines = isAhead ? listBranch(trunk, place, mine) : [];
  const key = lines.map((each) => each.map(({ move }) => move.uci)).join(" ");

  if (game.turn === mine) return <SendBranch key={key} game={game} mine={mine} lines={lines} />;
  if (game.computer) return null;
  return (
    <Conditionals game={game}>
      {lines.length > 0 ? (
        <SaveBranch key={key} game={game} mine={mine} lines={lines} />
      ) : (
        <p>
          {isAhead
            ? "Play your opponent's move, and then your reply."
            : "To add a line, go to the game's present position, or to a move after it."}
        </p>
      )}
    </Conditionals>
  );
}

interface BranchProps {
  game: GameDetail;
  mine: Color;
  lines: Step[][];
}

function SaveBranch({ game, mine, lines }: BranchProps): VNode {
  const [texts, choices] = useIfAny(lines, mine);
  return (
    <>
      <h3>From the board</h3>
      <ConditionalLines game={game} fen={game.fen} lines={texts} />
      {choices}
      <SaveLines game={game} lines={texts} />
    </>
  );
}

function SendBranch({ game, mine, lines }: BranchProps): VNode {
  const { route } = useLocation();
  const sendMove = useSendMove(game);
  const first = lines[0]?.[0];
  // With tempi the player moves again himself, and a conditional line must begin with his opponent's move.
  const replies = lines.map((line) => line.slice(1)).filter(([next]) => next && next.move.color !== mine);
  const [conditionals, choices] = useIfAny(game.computer ? [] : replies, mine);
  if (!first) {
    return (
      <Section title="It is your move" card>
        <p class="faint">You can send a line's first move, and keep the rest as conditional moves.</p>
      </Section>
    );
  }
  const rider = conditionals.length > 0 ? `, and keep ${plural(conditionals.length, "conditional line")}` : "";
  const act = `Play ${nameStep(first)} in the game${rider}`;
  async function send(): Promise<void> {
    await sendMove({ move: first?.move.uci ?? "", language: "en", conditionals });
    route(`/games/${game.id}`);
  }
  return (
    <Section title="It is your move" card>
      <p>{act}.</p>
      <ConditionalLines game={game} fen={first.node.fen} lines={conditionals} />
      {choices}
      <LeaveWarning act="Sending a move" />
      <Action run={send} confirm={`${act}?`}>
        Send move
      </Action>
    </Section>
  );
}

/** The lines as text, and a switch to "any" for each move of the opponent's that they all begin with. */
function useIfAny(lines: Step[][], mine: Color): [string[][], VNode] {
  const [open, setOpen] = useState<number[]>([]);
  const shared = (lines[0] ?? []).filter(
    ({ node, move }, index) => move.color !== mine && !move.tempo && lines.every((line) => line[index]?.node === node),
  );
  const toggle = (ply: number): void => setOpen(open.includes(ply) ? open.filter((at) => at !== ply) : [...open, ply]);
  const texts = lines.map((line) => line.map(({ move, ply }) => (open.includes(ply) ? ANY : move.san)));
  const choices = (
    <>
      {shared.map((step) => (
        <label key={step.ply} class="check">
          <input type="checkbox" checked={open.includes(step.ply)} onChange={() => toggle(step.ply)} />
          If any move, and not only {nameStep(step)}
        </label>
      ))}
      {open.length > 0 && (
        <p class="notice">Your reply is played after any move at all, even one that takes a piece.</p>
      )}
    </>
  );
  return [texts, choices];
}
