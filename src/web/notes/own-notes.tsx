import type { VNode } from "preact";
import { useList } from "../api/load.js";
import type { Game } from "../api/types.js";
import { Action } from "../ui/action.js";
import { When } from "../ui/bits.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { shownName } from "../words/computers.js";
import { annotationLinks } from "./annotations.js";
import type { Notebook } from "./notebook.js";

export function SaveStatus({ notebook: { isSaved, error, version, published } }: { notebook: Notebook }): VNode {
  if (error && !isSaved) {
    return (
      <p class="problem" role="alert">
        Not saved. {error.message} Your changes are kept while this tab is open.
      </p>
    );
  }
  const state = !isSaved ? "Saving…" : version > 0 ? "Saved." : "What you do here is saved as you work.";
  return (
    <small>
      {state} {!published && "Only you can see it."}
    </small>
  );
}

/** What a player can do with his notes as a whole. */
export function OwnNotes({ game, name, notebook }: { game: Game; name: string; notebook: Notebook }): VNode | null {
  const { version, published, isSaved } = notebook;
  if (version === 0) return null;
  const isBehind = published && (published.version !== version || !isSaved);
  const readers = game.visibility === "private" ? "Your opponent" : "Everybody";
  const links = annotationLinks(game.id, name);
  return (
    <Section title="Your notes" card>
      <p class="faint">
        {game.status === "active" && "You can publish them when the game is over."}
        {game.status !== "active" && !published && "Publish them, and they appear on the game's page."}
        {published && "They are published on the game's page."}
        {isBehind && " Your later changes are private."}
      </p>
      <div class="row">
        {game.status !== "active" && (!published || isBehind) && (
          <Action
            tone="primary"
            confirm={`${readers} will be able to read all these comments and variations. Publish them?`}
            run={() => notebook.publish()}
          >
            {published ? "Publish the changes" : "Publish"}
          </Action>
        )}
        {published && <Action run={() => notebook.unpublish()}>Unpublish</Action>}
        <Action
          confirm={`Delete all your notes on this game${published ? ", and their published copy" : ""}?`}
          run={() => notebook.delete()}
        >
          Delete all
        </Action>
      </div>
      {isSaved && (
        <nav class="links" aria-label="Your notes">
          <a href={links.print}>With diagrams, to print</a>
          <a href={links.pgn} download={`${game.id}.pgn`}>
            Annotated PGN
          </a>
        </nav>
      )}
    </Section>
  );
}

export function NotesList(): VNode {
  return (
    <Section title="Games with your notes" card>
      <Paged from={useList("/v1/me/notes")} empty="Press Analyse on a game's page, and your work there is saved.">
        {(entries) => (
          <ul class="rows">
            {entries.map(({ gameId, white, black, updatedAt, published }) => (
              <li key={gameId}>
                <a href={`/games/${gameId}/analysis`}>{[white, black].map(shownName).join(" – ")}</a>
                <small>
                  {published && "published · "}
                  {updatedAt && <When time={updatedAt} />}
                </small>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
