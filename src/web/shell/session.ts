import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language, Me, Schemas } from "../api/types.js";

export interface Session {
  me: Me | null;
  /** What waits for the player. */
  inbox: Schemas["Inbox"] | undefined;
  reload(): Promise<void>;
}

export const SessionContext = createContext<Session>({ me: null, inbox: undefined, reload: async () => {} });

export function useSession(): Session {
  return useContext(SessionContext);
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
