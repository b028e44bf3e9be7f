import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasEngine } from "../api/computers.js";
import { useGet } from "../api/load.js";
import type { VariantId } from "../api/types.js";
import { Table } from "../ui/bits.js";
import { Loaded } from "../ui/loaded.js";

interface ExplorerProps {
  variant: VariantId;
  fen: string;
  onMove(uci: string): void;
}

/** What the archive's games played from here. It asks only while it is open. */
export function Explorer(props: ExplorerProps): VNode {
  const [open, setOpen] = useState(false);
  const [computers, setComputers] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>What others have played</summary>
      <div class="stack">
        {hasEngine() && (
          <label class="check">
            <input type="checkbox" checked={computers} onChange={() => setComputers(!computers)} />
            Count games against the computer
          </label>
        )}
        {open && <Moves {...props} computers={computers} />}
      </div>
    </details>
  );
}

function Moves({ variant, fen, computers, onMove }: ExplorerProps & { computers: boolean }): VNode {
  const query = { variant, fen, imported: "any" } as const;
  const params = { query: { ...query, computers: computers ? ("true" as const) : undefined } };
  return (
    <Loaded from={useGet("/v1/explorer", { params }, { pace: "never" })}>
      {({ moves }) =>
        moves.length === 0 ? (
          <p class="faint">No finished game has gone on from this position.</p>
        ) : (
          <div class="stack">
            <Table label="Moves played" class="figures" head={["Move", "Games", "1–0", "½", "0–1"]}>
              {moves.map(({ uci, san, games, white, draws, black }) => (
                <tr key={uci}>
                  <th scope="row">
                    <button type="button" class="quiet" onClick={() => onMove(uci)}>
                      {san}
                    </button>
                  </th>
                  <td>{games}</td>
                  <td>{white}</td>
                  <td>{draws}</td>
                  <td>{black}</td>
                </tr>
              ))}
            </Table>
            <a href={`/games?${new URLSearchParams(query)}`}>The games that reached it</a>
          </div>
        )
      }
    </Loaded>
  );
}
