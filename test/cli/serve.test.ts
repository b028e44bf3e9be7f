import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readSettings } from "../../src/platform/settings.js";
import { createTestStorage, type TestStorage } from "../support/database.js";
import { startGame } from "../support/play.js";
import { freePort } from "../support/postgres.js";
import { runCommand, spawnServer } from "../support/process.js";
import { answer, Client, PASSWORD, register } from "../support/server.js";

let storage: TestStorage;
beforeAll(async () => {
  storage = await createTestStorage();
});
afterAll(() => storage.remove());

describe("couplet serve", () => {
  it("says where /docs is, ends a game by itself, and finishes the request in hand on SIGTERM", async () => {
    const server = await spawnServer(storage.env);
    expect(server.output()).toContain(`${server.url}/docs`);
    const nobody = new Client(server);
    const id = await startGame(await register(server, "ann"), await register(server, "ben"), {
      timeControl: { perMove: "PT1S" },
    });
    await expect.poll(async () => (await answer(nobody.get(`/v1/games/${id}`))).termination).toBe("timeout");

    const body = JSON.stringify({ name: "carol", password: PASSWORD });
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").setEncoding("utf8");
    socket.write(
      `POST /v1/players HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await once(socket, "data");
    const stopped = server.stop();
    await expect
      .poll(() =>
        fetch(`${server.url}/healthz`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(false);
    socket.write(body);
    expect((await socket.toArray()).join("")).toContain("201 Created");
    expect(await stopped).toBe(0);
  });

  it("links to loopback when it listens on every address, and asks for PUBLIC_URL", async () => {
    const server = await spawnServer({ ...storage.env, HOST: "0.0.0.0" });
    await server.stop();
    expect(server.output()).toContain(`begin with ${server.url}, which works only on this machine. Set PUBLIC_URL.`);
  });

  it("stops with one line on a busy port, an unreachable database or a wrong setting", async () => {
    const squatter = createServer().listen(0, "127.0.0.1");
    await once(squatter, "listening");
    const { port } = squatter.address();
    const failures = await Promise.all([
      runCommand(["serve"], { ...storage.env, PORT: String(port) }),
      runCommand(["serve"], { DATABASE_URL: `postgresql://couplet:hunter2@127.0.0.1:${await freePort()}/couplet` }),
      runCommand(["serve"], { PORT: "http" }),
    ]);
    squatter.close();
    expect(failures).toEqual([
      { code: 1, output: `Port ${port} is in use. Stop what uses it, or set PORT.\n` },
      { code: 1, output: expect.stringMatching(/^(?!.*hunter2).*DATABASE_URL.*\n$/) },
      { code: 1, output: "The setting PORT must be a whole number from 0 to 65535.\n" },
    ]);
  });
});

describe("the settings", () => {
  it("have defaults, which an empty variable leaves alone", () => {
    const defaults = {
      HOST: "127.0.0.1",
      PORT: 3000,
      DATA_DIR: "./data",
      RATE_LIMIT: true,
      WEBHOOK_ALLOW_PRIVATE: false,
    };
    expect(readSettings({ PORT: "", RATE_LIMIT: " " })).toMatchObject(defaults);
  });

  it.each([
    ["DATABASE_URL", "mysql://user:hunter2@host/db"],
    ["SMTP_URL", "hunter2"],
    ["ADMIN_TOKEN", "hunter2"],
    ["PUBLIC_URL", "https://example.org/hunter2"],
    ["RATE_LIMIT", "hunter2"],
    ["LOG_LEVEL", "hunter2"],
  ])("refuse a wrong %s by name, without repeating it", (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^The setting ${name} must (?!.*hunter2)`));
  });
});
