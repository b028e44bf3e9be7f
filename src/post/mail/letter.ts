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

/** What a reply may answer: a game after so many plies, an auction after so many bids, or a challenge. */
export interface Turn {
  kind: "game" | "auction" | "challenge";
  id: string;
  ply: number;
}

export interface Topic extends Turn {
  /** The subject of its thread. */
  title: string;
  /** What a reply can say. No line begins as a command does, since it may come back quoted. */
  how: string[];
  /** It is worth a number in a list. */
  isOpen: boolean;
}

/** All of it is plain text, some written by players. */
export interface Section {
  headline: string;
  lines: string[];
  quotes?: { from: string; text: string }[];
  board?: Board;
  /** The moves so far. */
  moves?: string;
  how?: string[];
  /** In a list, the address that answers this alone. */
  replyTo?: string;
  link: Link;
}

/** How something stands. */
export interface Report extends Pick<Section, "headline" | "lines" | "quotes" | "link"> {
  topic?: Topic;
  /** Left undone in a mail that is too long for boards. */
  draw?(): Promise<Pick<Section, "board" | "moves">>;
}

export interface Story extends Report {
  kind: MailKind;
}

export interface Letter {
  subject: string;
  /** The lines above the sections. */
  opening?: string[];
  sections: Section[];
  /** A list of many things, each with a plain link in place of a button. */
  brief?: boolean;
  footer: string;
  unsubscribe?: Link;
  replyTo?: string;
  /** The Message-IDs before it in its thread, oldest first. */
  references?: string[];
  /** It answers a mail of his. */
  isAnswer?: boolean;
}
