import { describe, expect, it } from "vitest";
import { deliverAll } from "../../support/receiver.js";
import { answer, type Client, PASSWORD, refusal, useServer } from "../../support/server.js";
import { subscriber, useSmtp } from "../../support/smtp.js";
import { organise } from "../tournaments/support.js";
import { ADMIN_TOKEN, operatorOf } from "./support.js";

const smtp = useSmtp({ ADMIN_TOKEN, PUBLIC_URL: "https://chess.example", MAIL_FROM: "post@chess.example" });
const server = useServer(smtp.env);

async function mailTo(player: Client) {
  await deliverAll(server);
  return smtp.take(player);
}

describe("an announcement", () => {
  it("reaches each entrant once, as an event and a mail, and nobody else", async () => {
    const [organiser, invited] = await server.pair();
    const ann = await subscriber(server);
    const path = await organise(organiser, [ann, organiser], { invite: [invited.name] });
    const text = "Play begins on <b>Monday</b>.\nGood luck!";
    const announcement = await answer(organiser.post(`${path}/announcements`, { text }), 201);
    expect(announcement).toMatchObject({ text, author: organiser.name, tournamentName: "Club Cup" });
    expect((await answer(server.nobody.get(`${path}/announcements`))).items).toEqual([announcement]);
    expect(await server.eventsOf(ann, "announcement.made")).toMatchObject([{ data: { announcement } }]);
    for (const other of [organiser, invited]) expect(await server.eventsOf(other, "announcement.made")).toEqual([]);

    const [mail, ...more] = await mailTo(ann);
    expect([mail.subject, more]).toEqual(["An announcement in Club Cup", []]);
    expect(mail.text).toContain("> Play begins on <b>Monday</b>.\n> Good luck!");
    expect(mail.text).toContain(`https://chess.example${path.slice(3)}`);
    expect(mail.html).not.toContain("<b>Monday");
    await refusal(ann.post(`${path}/announcements`, { text }), 403, "forbidden");
  });

  it("goes with its author's account, even from a mail that waits, and the operator's stays", async () => {
    const [organiser, ann, ben] = [await server.player(), await subscriber(server), await server.player()];
    const path = await organise(organiser, [ann, ben], { maxPlayers: 2 });
    await mailTo(ann);
    await answer(organiser.post(`${path}/announcements`, { text: "Write to me at home." }), 201);
    await answer(organiser.delete("/v1/me", { password: PASSWORD }), 204);
    expect(await mailTo(ann)).toEqual([]);
    await answer(operatorOf(server).post(`${path}/announcements`, { text: "I direct from now on." }), 201);
    expect((await answer(ann.get(`${path}/announcements`))).items).toMatchObject([{ author: null }]);
    expect(JSON.stringify(await server.eventsOf(ann))).not.toContain("at home");
  });
});
