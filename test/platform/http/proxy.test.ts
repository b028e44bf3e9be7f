import { expect, it, onTestFinished } from "vitest";
import { clientAddress } from "../../../src/platform/http/rates.js";
import { createServer } from "../../../src/platform/http/server.js";
import { readSettings } from "../../../src/platform/settings.js";
import { answer, PASSWORD, refusal, useServer } from "../../support/server.js";

const server = useServer();

it.for([
  ["true", "192.0.2.7:4711", "192.0.2.7"],
  ["true", "198.51.100.1, 192.0.2.7:4711", "192.0.2.7"],
  ["true", "[2001:db8:1:2::7]:4711", "2001:db8:1:2::9"],
  ["true", "[2001:db8:1:2::7]", "2001:db8:1:2::9"],
  ["true", "2001:db8:1:2:3:4:5:6:54711", "2001:db8:1:2::9"],
  ["true", "[::ffff:192.0.2.7]:4711", "192.0.2.7"],
  ["127.0.0.1,10.0.0.0/8", "192.0.2.7:4711, 10.1.1.1:80", "192.0.2.7"],
])("with TRUST_PROXY=%s, counts %s as %s", async ([TRUST_PROXY, forwarded, plain]) => {
  const app = await createServer({ ...server.app.runtime, settings: readSettings({ TRUST_PROXY }) });
  onTestFinished(() => app.close());
  app.get("/", (request) => clientAddress(request));
  const counted = async (address: string) =>
    (await app.inject({ url: "/", headers: { "x-forwarded-for": address } })).body;
  expect(await counted(forwarded)).toBe(await counted(plain));
  expect(await counted(forwarded)).not.toBe(await counted("203.0.113.1"));
});

it("leaves a proxy's credentials to the proxy, and still explains a token that is sent wrongly", async () => {
  const { name, token } = await server.player();
  const { nobody } = server;
  await answer(nobody.get(`/v1/players/${name}`).auth("club", "secret"));
  const session = await nobody
    .post("/v1/session", { name, password: PASSWORD })
    .set("x-requested-with", "test")
    .auth("club", "secret");
  const me = () => nobody.get("/v1/me").auth("club", "secret");
  expect(await answer(me().set("cookie", session.headers["set-cookie"]))).toMatchObject({ name });
  expect((await refusal(me(), 401, "unauthenticated")).detail).toContain("This route needs a token");
  await refusal(nobody.get(`/v1/players/${name}`).set("authorization", token), 401, "unauthenticated");
});
