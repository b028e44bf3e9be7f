import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Color } from "../api/types.js";
import { Tool } from "../ui/icon.js";
import { shortDate } from "../words/time.js";

export interface ListedMove {
  san: string;
  color: Color;
  tempo: boolean;
  /** The position after it. */
  fen: string;
  /** Its date is shown beside it. */
  playedAt?: string | null;
}

export interface MoveListProps {
  initialFen: string;
  moves: ListedMove[];
  /** How many of the moves the board shows. */
  ply: number;
  goTo(ply: number): void;
  /** Where a page has two, each has a name, and one takes the arrow keys. */
  label?: string;
  takesKeys?: boolean;
  /** More tools. */
  children: ComponentChildren;
}

export function StepButtons({ ply, end, goTo }: Pick<MoveListProps, "ply" | "goTo"> & { end: number }): VNode {
  return (
    <div class="tools">
      <Tool icon="first" label="First position" disabled={ply === 0} onClick={() => goTo(0)} />
      <Tool icon="back" label="Previous move" disabled={ply === 0} onClick={() => goTo(ply - 1)} />
      <Tool icon="forward" label="Next move" disabled={ply === end} onClick={() => goTo(ply + 1)} />
      <Tool icon="last" label="Last move" disabled={ply === end} onClick={() => goTo(end)} />
    </div>
  );
}

/** The score sheet, to step through by its buttons or the arrow keys. */
export function MoveList(props: MoveListProps): VNode {
  const { initialFen, moves, ply, goTo, label = "Moves", takesKeys = true, children } = props;
  const sheet = useRef<HTMLOListElement>(null);
  const end = moves.length;
  const keys = { ArrowLeft: Math.max(0, ply - 1), ArrowRight: Math.min(end, ply + 1), Home: 0, End: end };
  useStepKeys(takesKeys ? keys : {}, goTo);
  useEffect(() => {
    const current = sheet.current?.querySelector<HTMLElement>("[aria-current]");
    sheet.current?.scrollTo({ top: (current?.offsetTop ?? 0) - sheet.current.clientHeight / 2 });
  }, [ply, takesKeys]);

  return (
    <section class="card score-sheet" aria-label={label}>
      <div class="row spread">
        <StepButtons ply={ply} end={end} goTo={goTo} />
        {children}
      </div>
      <ol ref={sheet}>
        {end === 0 && <li class="faint none">No moves yet</li>}
        {rowsOf(initialFen, moves).map(({ label, entries }) => (
          <li key={entries[0]?.ply}>
            <span class="number">{label}</span>
            {entries.map((entry) => (
              <button
                type="button"
                key={entry.ply}
                class={`by-${entry.color}`}
                aria-current={entry.ply === ply ? "step" : undefined}
                tabIndex={entry.ply === Math.max(1, ply) ? 0 : -1}
                onClick={() => goTo(entry.ply)}
              >
                {entry.san}
                {entry.playedAt && <time dateTime={entry.playedAt}> {shortDate(entry.playedAt)}</time>}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <output class="unseen">
        {ply < end && (moves[ply - 1] ? `After ${moves[ply - 1]?.san}` : "The first position")}
      </output>
    </section>
  );
}

interface Row {
  label: string;
  entries: (ListedMove & { ply: number })[];
}

/** A row for each move number, and one for each tempo, which has none. */
function rowsOf(initialFen: string, moves: ListedMove[]): Row[] {
  const rows: Row[] = [];
  moves.forEach((move, index) => {
    const label = move.tempo ? "tempo" : ((moves[index - 1]?.fen ?? initialFen).split(" ")[5] ?? "");
    if (move.tempo || rows.at(-1)?.label !== label) rows.push({ label, entries: [] });
    rows.at(-1)?.entries.push({ ...move, ply: index + 1 });
  });
  return rows;
}

export function useStepKeys(plies: Record<string, number>, goTo: (ply: number) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const ply = plies[event.key];
      const isTaken = (event.target as Element).closest("input, textarea, select, dialog, .board");
      if (ply === undefined || isTaken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      goTo(ply);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
}
