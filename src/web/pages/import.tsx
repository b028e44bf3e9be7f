import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Language, Schemas } from "../api/types.js";
import { Imports } from "../archive/imports.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { Field, type Fields, Form, Select, TextArea } from "../ui/form.js";
import { PlayersPage, Section } from "../ui/page.js";
import { LANGUAGE_OPTIONS, LANGUAGES } from "../words/languages.js";
import { plural } from "../words/time.js";

const ERRORS_SHOWN = 200;

type Report = Schemas["ImportReport"] & { source: string };

export function ImportPage(): VNode {
  const [reports, setReports] = useState<Report[]>([]);
  async function submit({ text, charset, language }: Fields, form: HTMLFormElement): Promise<void> {
    async function send(source: string, pgn: File | string, charset?: string): Promise<void> {
      const params = { query: { charset, language: language as Language | undefined } };
      const headers = { "content-type": "application/x-chess-pgn" };
      const report = await change(api.POST("/v1/imports", { params, body: "", bodySerializer: () => pgn, headers }));
      setReports((earlier) => [...earlier, { ...report, source }]);
    }
    const file = form.querySelector<HTMLInputElement>("[type=file]")?.files?.[0];
    if (!file && !text?.trim()) throw new Error("Choose a file, or paste some games.");
    setReports([]);
    // A file goes as its bytes, in whatever encoding. Pasted text goes as UTF-8, whatever it was copied from.
    if (file) await send(file.name, file, charset?.trim() || undefined);
    if (text?.trim()) await send("the pasted text", text);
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
        <TextArea label="Pasted PGN" name="text" rows={6} />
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
      <div class="stack" aria-live="polite">
        {reports.map((report) => (
          <Outcome key={report.id} {...report} />
        ))}
      </div>
      <Imports onDelete={(id) => setReports((shown) => shown.filter((report) => report.id !== id))} />
    </PlayersPage>
  );
}

function Outcome({ id, source, charset, games, errors, cuts, skipped }: Report): VNode {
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
    skipped.variations && plural(skipped.variations, "faulty variation"),
    skipped.annotations && plural(skipped.annotations, "unknown sign"),
    skipped.textLines && plural(skipped.textLines, "line outside the games", "lines outside the games"),
  ].filter(Boolean);
  return (
    <Section title={`${plural(games.length - known, "game")} imported from ${source}`} card>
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
      {cuts.length > 0 && <h3>Variations that were cut, in games that are kept</h3>}
      {cuts.slice(0, ERRORS_SHOWN).map(({ index, line, detail }, place) => (
        <p key={place} class="notice">
          Game {index + 1}, line {line}: {detail}
        </p>
      ))}
      {cuts.length > ERRORS_SHOWN && <p>These are the first {ERRORS_SHOWN}.</p>}
    </Section>
  );
}
