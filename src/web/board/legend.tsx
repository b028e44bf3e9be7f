import type { ComponentChildren, VNode } from "preact";
import type { Variant } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { capitalised } from "../words/play.js";
import { chakraImage, pieceImage } from "./art.js";
import { FACE_NAMES, hasChakras } from "./fen.js";

/** By the classes that the board gives a square. */
const MARKS = [
  ["exit", "Exit", "Where a transmitted piece comes out. A dotted line joins it to the entry."],
  [
    "victim",
    "Victim",
    "What the piece in your hand would take through the transmitter, or a transmitter that it would capture.",
  ],
  ["blocked", "Blocked", "A piece on its own side's chakra stops the transmitter."],
  [
    "endangered",
    "In danger",
    "A chakra that the enemy emperor can take, or a piece that is attacked through the transmitter.",
  ],
] as const;

/** What a chess player needs to know of a variant: its rules in brief, and any strange pieces and marks. */
export function Legend({ variant }: { variant: Variant }): VNode {
  const orthodox = variantOf("standard").pieces.map(({ name }) => name);
  const strange = variant.pieces.filter(({ name }) => !orthodox.includes(name));
  return (
    <details class="card" open={strange.length > 0}>
      <summary>{strange.length > 0 ? "The pieces, the marks and the rules" : "The rules in brief"}</summary>
      {strange.length > 0 && (
        <ul class="legend">
          {strange.map(({ name, letter, moves }) => (
            <Entry key={name} name={`${capitalised(name)} (${letter})`} text={moves}>
              <img src={pieceImage({ name, color: "white" })} alt="" />
            </Entry>
          ))}
        </ul>
      )}
      {hasChakras(variant) && <TransmitterLegend />}
      <ul class="brief">
        {variant.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <a href={`/rules/${variant.id}`}>All the rules of {variant.name}</a>
    </details>
  );
}

function TransmitterLegend(): VNode {
  return (
    <ul class="legend">
      {(["K", "N"] as const).map((face) => (
        <Entry
          key={face}
          name={`Chakra, ${FACE_NAMES[face]} face (O)`}
          text={`When vacant, as a ${FACE_NAMES[face]}; then it may flip. Its rim has its owner's colour.`}
        >
          <img src={chakraImage({ color: face === "K" ? "white" : "black", face })} alt="" />
        </Entry>
      ))}
      {MARKS.map(([mark, name, text]) => (
        <Entry key={mark} name={name} text={text}>
          <span class={`sample ${mark}`}>
            <span class="mark" />
          </span>
        </Entry>
      ))}
    </ul>
  );
}

function Entry({ name, text, children }: { name: string; text: string; children: ComponentChildren }): VNode {
  return (
    <li>
      {children}
      <span>
        <strong>{name}</strong> {text}
      </span>
    </li>
  );
}
