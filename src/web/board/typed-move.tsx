import type { VNode } from "preact";
import { useLanguage } from "../shell/session.js";
import { Field, Form } from "../ui/form.js";
import { LANGUAGES } from "../words/languages.js";

export function TypedMove({ button, onMove }: { button: string; onMove(text: string): Promise<unknown> }): VNode {
  const language = useLanguage();
  return (
    <Form
      class="inline"
      tone="plain"
      button={button}
      submit={async ({ move = "" }, form) => {
        await onMove(move);
        form.reset();
      }}
    >
      <Field
        label="Type a move"
        name="move"
        placeholder={language === "en" ? undefined : `In ${LANGUAGES[language].name}`}
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </Form>
  );
}
