import { useState } from "preact/hooks";
import { cache } from "../api/cache.js";
import type { Schemas, VariantId } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { readFen } from "../board/fen.js";
import { tryMoves } from "../board/referee.js";
import {
  changeAt,
  findChild,
  makeNode,
  type Node,
  type Notes,
  type Path,
  type Place,
  pathTo,
  type Step,
  stepTo,
  walk,
} from "../notes/tree.js";
import { useLanguage } from "../shell/session.js";

/** The tree on an analysis board, and whoever keeps it. */
export interface Study {
  tree: Node;
  /** How many moves of the main line the game has, if there is a game. */
  played?: number;
  /** `change` is given the tree as it is by then. */
  update(change: (tree: Node) => Node): void;
}

/** The line of a study that is on the board. */
export interface Line {
  steps: Step[];
  /** The position shown. */
  place: Place;
  goTo(ply: number): void;
  show(place: Place): void;
  /** Plays from the position shown. A move that the tree lacks is added to it. */
  play(text: string): Promise<void>;
  /** Changes the notes on the position shown. */
  annotate(notes: Partial<Notes>): void;
}

/** It opens at the end of `first`. Without one it keeps to the game's present position, until the reader does something. */
export function useLine(variant: VariantId, { tree, played = 0, update }: Study, first?: Path): Line {
  const [chosen, choose] = useState(first && { path: first, ply: first.length });
  const language = useLanguage();
  const start = { node: tree, ply: 0 };
  const steps = walk(start, chosen?.path);
  // A line that has been deleted leaves the reader where it began.
  const lost = steps.findIndex(({ move }, index) => move.uci !== chosen?.path[index]);
  const ply = chosen ? Math.min(chosen.ply, lost < 0 ? steps.length : lost) : played;
  const place = steps[ply - 1] ?? start;
  const goTo = (ply: number): void => choose({ path: steps.map(({ move }) => move.uci), ply });
  const show = (place: Place): void => choose({ path: pathTo(place), ply: place.ply });

  async function add(text: string): Promise<Place> {
    const { fen } = place.node;
    const after = await tryMoves(variant, fen, [text], language);
    const { uci, san } = after.moves[0] as Schemas["WrittenMove"];
    const { turn, hasTempo } = readFen(variantOf(variant), fen);
    cache.setQueryData(["position", variant, after.fen], after);
    const step = stepTo(place, makeNode({ uci, san, color: turn, tempo: hasTempo }, after.fen));
    if (!findChild(place.node, uci)) update((tree) => changeAt(tree, step, (node) => node));
    return step;
  }

  return {
    steps,
    place,
    goTo,
    show,
    async play(text) {
      const known = findChild(place.node, text);
      show(known ? stepTo(place, known) : await add(text));
    },
    annotate(notes) {
      // The opponent's move must not take the board away from under a comment.
      goTo(ply);
      update((tree) => changeAt(tree, place, (node) => ({ ...node, ...notes })));
    },
  };
}
