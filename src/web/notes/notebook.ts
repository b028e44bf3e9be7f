// A player's notes on one game while he works on them. They are saved behind him, even after he has left the page.
import { useEffect, useReducer } from "preact/hooks";
import { refreshPage } from "../api/cache.js";
import { api, ask, byId, hasCode, isPassing } from "../api/client.js";
import { type Loading, useLoad } from "../api/load.js";
import { tabOwner } from "../api/transport.js";
import type { Schemas } from "../api/types.js";
import { mergeTrees } from "./merge.js";
import { writeMovetext } from "./movetext.js";
import { type Node, readTree } from "./tree.js";

/** A save waits for so long a pause in the work. */
const PAUSE_MS = 600;
const RETRY_MS = 4000;

type Stored = Schemas["Notes"];

export class Notebook {
  /** With the changes that are not saved yet. */
  tree: Node;
  version: number;
  published: Stored["published"];
  /** Why the last save failed. */
  error: Error | undefined;
  readonly listeners = new Set<() => void>();
  /** What the server has, under `version`. */
  private saved: Node;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly owner: string,
    private readonly gameId: string,
    stored: Stored,
  ) {
    this.saved = readTree(stored.tree);
    this.tree = this.saved;
    this.version = stored.version;
    this.published = stored.published;
  }

  get isSaved(): boolean {
    return this.tree === this.saved;
  }

  change(tree: Node): void {
    this.tree = tree;
    this.saveIn(PAUSE_MS);
    this.tell();
  }

  /** Takes in what another tab has saved. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      this.takeIn(await readNotes(this.gameId));
      if (!this.isSaved) this.saveIn(0);
    });
  }

  saveIn(ms: number): void {
    clearTimeout(this.timer);
    // A failure is kept in `error`.
    this.timer = setTimeout(() => this.inTurn(() => this.save()).catch(() => {}), ms);
  }

  /** What is published is what he sees: if another tab has changed it since, the server refuses. */
  publish(): Promise<void> {
    return this.inTurn(async () => {
      await this.save();
      const body = { version: this.version };
      this.takeIn(await ask(api.POST("/v1/games/{id}/notes/publish", { ...byId(this.gameId), body })));
    });
  }

  unpublish(): Promise<void> {
    return this.inTurn(async () =>
      this.takeIn(await ask(api.POST("/v1/games/{id}/notes/unpublish", byId(this.gameId)))),
    );
  }

  delete(): Promise<void> {
    return this.inTurn(async () => {
      await ask(api.DELETE("/v1/games/{id}/notes", { ...byId(this.gameId), body: { version: this.version } }));
      this.tree = this.saved;
      this.error = undefined;
      this.takeIn(await readNotes(this.gameId));
    });
  }

  /** One request at a time, so that no answer is older than the one before it. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).finally(() => this.tell());
    this.queue = done.catch(() => {});
    return done;
  }

  private async save(): Promise<void> {
    // Somebody else may have signed in at this tab.
    if (this.isSaved || tabOwner() !== this.owner) return;
    try {
      await this.send().catch(async (error) => {
        if (!hasCode(error, "stale-notes")) throw error;
        this.takeIn(await readNotes(this.gameId));
        await this.send();
      });
      this.error = undefined;
    } catch (error) {
      this.error = error as Error;
      if (isPassing(error) || hasCode(error, "stale-notes")) this.saveIn(RETRY_MS);
      // The page then offers to sign in, and the save follows that.
      if (hasCode(error, "unauthenticated", "other-player")) void refreshPage();
      throw error;
    }
  }

  private async send(): Promise<void> {
    const { tree, version } = this;
    const body = { pgn: writeMovetext(tree), version };
    const stored = await ask(api.PUT("/v1/games/{id}/notes", { ...byId(this.gameId), body }));
    this.saved = tree;
    this.version = stored.version;
    this.published = stored.published;
  }

  private takeIn({ tree, version, published }: Stored): void {
    this.published = published;
    if (version === this.version) return;
    const theirs = readTree(tree);
    this.tree = this.isSaved ? theirs : mergeTrees(this.saved, this.tree, theirs);
    this.saved = theirs;
    this.version = version;
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

const notebooks = new Map<string, Notebook>();

function readNotes(gameId: string): Promise<Stored> {
  return ask(api.GET("/v1/games/{id}/notes", byId(gameId)));
}

async function openNotebook(owner: string, gameId: string): Promise<Notebook> {
  const key = `${owner} ${gameId}`;
  const open = notebooks.get(key);
  if (open) return open.refresh().then(() => open);
  const stored = await readNotes(gameId);
  const notebook = notebooks.get(key) ?? new Notebook(owner, gameId, stored);
  notebooks.set(key, notebook);
  return notebook;
}

export function useNotebook(owner: string, gameId: string): Loading<Notebook> {
  const loading = useLoad(["notebook", owner, gameId], () => openNotebook(owner, gameId));
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const notebook = loading.data;
  useEffect(() => {
    notebook?.listeners.add(redraw);
    redraw();
    return () => notebook?.listeners.delete(redraw);
  }, [notebook]);
  return loading;
}

/** Saves all that waits, and says whether anything did. */
function saveAllNotes(): boolean {
  const waiting = [...notebooks.values()].filter(({ isSaved }) => !isSaved);
  for (const notebook of waiting) notebook.saveIn(0);
  return waiting.length > 0;
}

export function hasUnsavedNotes(gameId: string): boolean {
  return notebooks.get(`${tabOwner()} ${gameId}`)?.isSaved === false;
}

document.addEventListener("visibilitychange", saveAllNotes);
addEventListener("beforeunload", (event) => saveAllNotes() && event.preventDefault());
