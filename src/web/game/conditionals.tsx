import type { ComponentChildren, VNode } from "preact";
import { api, ask, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { type Loading, useGet } from "../api/load.js";
import type { Game, Schemas } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Action, Problem, useAttempt } from "../ui/action.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { numberLine, writeMove } from "../words/moves.js";
import { opposite, sideOf } from "../words/play.js";
import { plural } from "../words/time.js";

/** The lines are in English SAN, and go back with their `language` whatever the player's own is. */
type Stored = Schemas["Conditionals"];
type Reason = NonNullable<Stored["dropped"]>["reason"];

/** Stands in a line for any move of the opponent's. */
export const ANY = "any";

const REASONS: Record<Reason, string> = {
  "draw-offer": "your opponent offered a draw, which a move would have declined",
  "illegal-reply": "it is not legal after the move that came",
  "mirror-move": "it would have copied the other game of the match",
  suspended: "your account was suspended",
};

function useStored({ id }: Game, enabled = true): Loading<Stored> {
  return useGet("/v1/games/{id}/conditionals", byId(id), { pace: "told", enabled });
}

/** Changes the lines as they are stored now, which another tab may have added to. */
async function changeLines({ id, ply }: Game, edit: (stored: Stored) => Partial<Stored>): Promise<void> {
  const stored = await ask(api.GET("/v1/games/{id}/conditionals", byId(id)));
  const { lines, language, claimDraw } = { ...stored, ...edit(stored) };
  await change(api.PUT("/v1/games/{id}/conditionals", { ...byId(id), body: { ply, lines, language, claimDraw } }));
}

/** The player's lines, while his opponent is to move. */
export function Conditionals({ game, children }: { game: Game; children?: ComponentChildren }): VNode {
  return (
    <Section title="Conditional moves" card>
      <Loaded from={useStored(game)}>
        {(stored) =>
          stored.lines.length === 0 || stored.ply !== game.ply ? (
            <p class="faint">
              Leave a reply in advance, and it is played at once. Your opponent never sees your lines.
            </p>
          ) : (
            <StoredLines game={game} stored={stored} />
          )
        }
      </Loaded>
      {children}
    </Section>
  );
}

function StoredLines({ game, stored: { lines, claimDraw } }: { game: Game; stored: Stored }): VNode {
  const claiming = useAttempt();
  const remove = (line: string[]): Promise<void> =>
    changeLines(game, ({ lines }) => ({ lines: lines.filter((other) => other.join() !== line.join()) }));
  return (
    <>
      <ConditionalLines game={game} fen={game.fen} lines={lines} label="Your conditional lines">
        {(line) => (
          <Action tone="quiet" label={`Remove ${line.join(" ")}`} run={() => remove(line)}>
            Remove
          </Action>
        )}
      </ConditionalLines>
      <label class="check">
        <input
          type="checkbox"
          checked={claiming.busy ? undefined : claimDraw}
          onChange={() => claiming.run(() => changeLines(game, () => ({ claimDraw: !claimDraw })))}
        />
        Claim a draw if a reply brings one about
      </label>
      <Problem error={claiming.error} />
      <small>If your opponent offers a draw, no reply is played: the lines are dropped, and you are told.</small>
    </>
  );
}

interface LinesProps {
  game: Game;
  /** The position that they start from. */
  fen: string;
  lines: string[][];
  label?: string;
  /** What stands beside each. */
  children?(line: string[]): ComponentChildren;
}

/** "If ben plays 1… e5, you play 2. Nf3; if 2… Nc6, you play 3. Bb5." */
export function ConditionalLines({ game, fen, lines, label, children }: LinesProps): VNode | null {
  const mine = sideOf(game, useMyName()) ?? "white";
  if (lines.length === 0) return null;
  function tell(line: string[]): VNode[] {
    return numberLine(fen, line).map((move, index, moves) => {
      const isMine = move.color === mine;
      const opening = isMine ? "You play " : `If ${game[opposite(mine)]} plays `;
      const link = moves[index - 1]?.color === move.color ? " and " : isMine ? ", you play " : "; if ";
      const text = move.san === ANY ? "any move" : writeMove(move);
      return (
        <span key={index}>
          {index === 0 ? opening : link}
          {isMine ? <strong>{text}</strong> : text}
        </span>
      );
    });
  }
  return (
    <ol class="conditionals" aria-label={label}>
      {lines.map((line) => (
        <li key={line.join()}>
          <div>
            <p>{tell(line)}.</p>
            {children?.(line)}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Adds lines to the stored ones. Those that answer the same move in another way give way, and it asks first. */
export function SaveLines({ game, lines }: { game: Game; lines: string[][] }): VNode {
  const stored = useStored(game).data?.lines ?? [];
  const starts = (line: string[], start: string[]): boolean => start.every((san, index) => isSame(san, line[index]));
  const isContradicted = (old: string[]): boolean =>
    lines.some((line) => {
      const parting = numberLine(game.fen, line).find(
        ({ san }, index) => index < old.length && !isSame(san, old[index]),
      );
      return parting !== undefined && parting.color !== game.turn;
    });
  const lacking = (known: string[][]): string[][] => lines.filter((line) => !known.some((old) => starts(old, line)));
  if (lacking(stored).length === 0) return <p class="good">This is stored.</p>;

  function add(old: string[][]): string[][] {
    const kept = old.filter((each) => !isContradicted(each));
    const added = lacking(kept);
    return [...kept.filter((each) => !added.some((line) => starts(line, each))), ...added];
  }
  const replaced = stored.flatMap((old, index) => (isContradicted(old) ? [`line ${index + 1}`] : []));
  const question = `This gives another reply than ${new Intl.ListFormat("en").format(replaced)}. Store it instead?`;
  return (
    <Action
      tone="primary"
      confirm={replaced.length > 0 ? question : undefined}
      run={() => changeLines(game, (now) => ({ lines: add(now.lines) }))}
    >
      {lines.length > 1 ? `Save as ${plural(lines.length, "conditional line")}` : "Save as a conditional move"}
    </Action>
  );
}

/** After an "any", a move is stored without its check sign. */
function isSame(san: string, other = ""): boolean {
  return san.replace(/[+#]$/, "") === other.replace(/[+#]$/, "");
}

/** On the player's turn: that a reply of his was due, and why it was not played. */
export function DroppedLines({ game }: { game: Game }): VNode | null {
  const mine = sideOf(game, useMyName());
  const isDue = game.status === "active" && game.turn === mine && !game.computer;
  const { data } = useStored(game, isDue);
  if (!isDue || !data?.dropped || data.ply !== game.ply) return null;
  return (
    <div class="notice stack tight" role="status">
      <p>Your conditional reply was not played, as {REASONS[data.dropped.reason]}. These lines are dropped:</p>
      <ConditionalLines game={game} fen={game.fen} lines={data.dropped.lines} />
    </div>
  );
}
