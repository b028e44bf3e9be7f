import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { withPostgresSession } from "../../src/platform/index.js";

const { server, database } = parse(readFileSync("docker-compose.yml", "utf8")).services;

const ASK_FOR_CLEAR_PASSWORD = Buffer.from("520000000800000003", "hex");

it("passes on every setting but those that the image fixes", () => {
  const [, table] = /## Settings(.*?)\n## /s.exec(readFileSync("docs/operating.md", "utf8")) as RegExpExecArray;
  const documented = table.match(/(?<=^\| (`\w+`, )?`)[A-Z][A-Z_]+/gm) ?? [];
  expect(documented.filter((name) => !(name in server.environment))).toEqual(["HOST", "PORT", "DATA_DIR"]);
});

it("gives the database any password as it is", async () => {
  expect(server.environment.PGPASSWORD).toBe(database.environment.POSTGRES_PASSWORD);
  const password = "a/b?c#d%2F@ :";
  let received = "";
  const listener = createServer((socket) =>
    socket.once("data", () => {
      socket.write(ASK_FOR_CLEAR_PASSWORD);
      socket.once("data", (message) => {
        received = message.subarray(5, -1).toString();
        socket.destroy();
      });
    }),
  );
  await once(listener.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("PGPASSWORD", password);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    listener.close();
  });
  const host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const url = Object.assign(new URL(server.environment.DATABASE_URL), { host }).href;
  await expect(withPostgresSession(url, async () => {})).rejects.toThrow();
  expect(received).toBe(password);
});
