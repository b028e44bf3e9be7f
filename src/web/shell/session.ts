import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Loading, useGet } from "../api/load.js";
import type { Language, Schemas } from "../api/types.js";

export type Inbox = Schemas["Inbox"];

export interface Session {
  me: Schemas["Me"] | null;
  /** This tab acts for the operator, who is no player. */
  operator: boolean;
  /** Whether this server sends mail. No page promises any without it. */
  sendsMail: boolean;
  /** What waits for the player, once it is known. */
  inbox: Inbox | undefined;
}

export const SessionContext = createContext<Session>({ me: null, operator: false, sendsMail: false, inbox: undefined });

export function useSession(): Session {
  return useContext(SessionContext);
}

export function useInbox(enabled: boolean): Loading<Inbox> {
  return useGet("/v1/me/inbox", {}, { pace: "told", enabled });
}

export function useMyName(): string | undefined {
  return useSession().me?.name;
}

/** Whose piece letters the reader types. */
export function useLanguage(): Language {
  return useSession().me?.language ?? "en";
}

export function countWaiting(inbox: Session["inbox"]): number {
  return inbox ? inbox.games.length + inbox.auctions.length + inbox.challenges.length : 0;
}
