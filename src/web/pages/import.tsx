import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Language, Schemas } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { Field, type Fields, Form, Select, TextArea } from "../ui/form.js";
import { PlayersPage, Section } from "../ui/page.js";
import { LANGUAGE_OPTIONS, LANGUAGES } from "../words/languages.js";
import { plural } from "../words/time.js";

const ERRORS_SHOWN = 200;

export function ImportPage(): VNode {
  const [report, setReport] = useState<Schemas["ImportReport"]>();
  async function submit({ text, charset, language }: Fields, form: HTMLFormElement): Promise<void> {
    // A file goes as its bytes, since the server knows more encodings than UTF-8.
    const file = form.querySelector<HTMLInputElement>("[type=file]")?.files?.[0];
    const pgn = file ?? text;
    if (!pgn) throw new Error("Choose a file, or paste some games.");
    setReport(undefined);
    const headers = { "content-type": "application/x-chess-pgn" };
    // Pasted text is sent as UTF-8, whatever it was copied from.
    const query = { charset: (file && charset?.trim()) || undefined, language: language as Language | undefined };
    setReport(
      await change(api.POST("/v1/imports", { params: { query }, body: "", bodySerializer: () => pgn, headers })),
    );
    form.reset();
  }
  return (
    <PlayersPage
      title="Import games"
      lead="Every move is checked by the rules. Imported games are public, and count in nobody's record."
      width="medium"
    >
      <Form class="card stack" button="Import" submit={submit}>
        <Field label="A PGN file" name="file" type="file" />
        <TextArea label="Or paste PGN" name="text" rows={6} />
        <div class="fields wide">
          <Field
            label="The file's encoding"
            name="charset"
            autocapitalize="off"
            spellcheck={false}
            hint="Such as windows-1251. UTF-8, UTF-16 and Windows-1252 need not be named."
          />
          <Select label="Piece letters" name="language" options={[["", "Whichever fit"], ...LANGUAGE_OPTIONS]} />
        </div>
      </Form>
      <div aria-live="polite">{report && <Report key={report.id} {...report} />}</div>
    </PlayersPage>
  );
}

function Report({ id, charset, games, errors, skipped }: Schemas["ImportReport"]): VNode {
  const myName = useMyName();
  const [undone, setUndone] = useState(false);
  async function undo(): Promise<void> {
    await change(api.DELETE("/v1/imports/{id}", byId(id)));
    setUndone(true);
  }
  if (undone) return <p class="notice">The import is undone. You can send the file again.</p>;
  const languages = [...new Set(games.map(({ language }) => LANGUAGES[language].name))];
  const known = games.filter(({ duplicate }) => duplicate).length;
  const left = [
    skipped.variations && plural(skipped.variations, "variation"),
    skipped.annotations && plural(skipped.annotations, "annotation sign"),
    skipped.textLines && plural(skipped.textLines, "line outside the games", "lines outside the games"),
  ].filter(Boolean);
  return (
    <Section title={`${plural(games.length - known, "game")} imported`} card>
      <p>
        Read as <code>{charset}</code>
        {languages.length > 0 && `, with ${new Intl.ListFormat("en").format(languages)} piece letters`}. If names look
        wrong, undo the import and name the file's encoding.
      </p>
      {known > 0 && <p>You had imported {plural(known, "game")} of these before.</p>}
      {left.length > 0 && <p>Not kept: {left.join(", ")}.</p>}
      <div class="row spread">
        <a href={`/games?imported=true&importedBy=${myName}`}>See the games that you have imported</a>
        {games.length > known && (
          <Action run={undo} confirm={`Delete the ${plural(games.length - known, "game")} that this import added?`}>
            Undo the import
          </Action>
        )}
      </div>
      {errors.length > 0 && <h3>{plural(errors.length, "game")} refused</h3>}
      {errors.slice(0, ERRORS_SHOWN).map(({ index, line, detail }) => (
        <p key={index} class="problem">
          Game {index + 1}, line {line}: {detail}
        </p>
      ))}
      {errors.length > ERRORS_SHOWN && <p>These are the first {ERRORS_SHOWN}.</p>}
    </Section>
  );
}
