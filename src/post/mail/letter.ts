// What a mail says, apart from how it looks.
import type { DiagramOptions } from "../../diagrams/index.js";
import type { Context } from "../../platform/index.js";
import type { Position } from "../../rules/index.js";
import type { MailKind } from "./schemas.js";

/** The context in which one player's mail is written. */
export interface Writing extends Context {
  timeZone: string;
}

export interface Link {
  label: string;
  url: string;
}

export interface Board extends DiagramOptions {
  position: Position;
}

/** All of it is plain text, some written by players. */
export interface Section {
  headline: string;
  lines: string[];
  quotes?: { from: string; text: string }[];
  board?: Board;
  link: Link;
}

export interface Story extends Omit<Section, "board"> {
  kind: MailKind;
  /** Left undone in a mail that is too long for boards. */
  draw?(): Promise<Board>;
}

export interface Letter {
  subject: string;
  sections: Section[];
  /** A list of many things, each with a plain link in place of a button. */
  brief?: boolean;
  footer: string;
  unsubscribe?: Link;
}
