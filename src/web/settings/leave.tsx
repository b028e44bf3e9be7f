import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import { Action } from "../ui/action.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { dateAndTime, millisecondsOf, span } from "../words/time.js";

export function Leave(): VNode {
  const account = useGet("/v1/me/leave");

  async function book({ from, days }: Fields, form: HTMLFormElement): Promise<void> {
    // A day begins at the player's own midnight. Today's has passed, and leave is never backdated.
    const midnight = new Date(`${from}T00:00`);
    const isNow = !from || midnight.toDateString() === new Date().toDateString();
    const body = { startsAt: isNow ? undefined : midnight.toISOString(), duration: `P${days}D` };
    await change(api.POST("/v1/me/leave", { body }));
    form.reset();
  }
  const end = (id: string) => () => change(api.DELETE("/v1/me/leave/{id}", byId(id)));

  return (
    <Section title="Leave" card>
      <Loaded from={account}>
        {({ items, allowance }) => (
          <>
            <p>
              Leave stops all your clocks, and sending a move ends it. You have{" "}
              {allowance.map(({ year, left }) => `${span(millisecondsOf(left))} left for ${year}`).join(", and ")}.
            </p>
            <ul class="rows">
              {items
                .filter(({ endsAt }) => Date.parse(endsAt) > Date.now())
                .map(({ id, startsAt, endsAt }) => (
                  <li key={id}>
                    <span>{`${dateAndTime(startsAt)} to ${dateAndTime(endsAt)}`}</span>
                    <Action tone="quiet" run={end(id)}>
                      {Date.parse(startsAt) > Date.now() ? "Cancel" : "Come back now"}
                    </Action>
                  </li>
                ))}
            </ul>
          </>
        )}
      </Loaded>
      <Form class="inline" tone="plain" button="Take leave" submit={book}>
        <Field label="From (or now)" name="from" path="startsAt" type="date" />
        <Field label="Days" name="days" path="duration" type="number" min={1} defaultValue="7" required />
      </Form>
    </Section>
  );
}
