import type { LookupFunction } from "node:net";
import { describe, expect, it } from "vitest";
import {
  isExampleHost,
  isPrivateHost,
  isPublicAddress,
  NOT_PUBLIC,
  publicLookup,
} from "../../src/post/webhooks/address.js";
import { post } from "../../src/post/webhooks/post.js";
import { startReceiver } from "../support/receiver.js";

// Nothing here asks DNS, and only the test's own receiver is connected to: every other address is only judged.
const words = (text: string) => text.trim().split(/\s+/);
const dns = (v4: string[], v6: string[] = []) => ({
  resolve4: async () => v4,
  resolve6: () => (v6.length > 0 ? Promise.resolve(v6) : Promise.reject(new Error("ENODATA"))),
});
const ask = (lookup: LookupFunction, all: boolean) =>
  new Promise((resolve) => lookup("receiver.invalid", { all }, (error, found) => resolve(error?.message ?? found)));

describe("the judgement of an address", () => {
  it("refuses all that is not global, in every embedding", () => {
    const refused = words(`
      0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.255.254 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.1
      192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
      :: ::1 fe80::1 fe80::1%eth0 fec0::1 fc00::1 fd12::1 ff02::1 100::1 2001:db8::1
      ::ffff:127.0.0.1 ::ffff:a00:1 ::127.0.0.1 ::7f00:1 ::ffff:0:7f00:1 64:ff9b::7f00:1 64:ff9b::10.0.0.1
      64:ff9b:1::1 2002:7f00:1:: 2001:0:1:2::80ff:fffe 0x7f.1 localhost`);
    expect(refused.filter(isPublicAddress)).toEqual([]);
  });

  it("passes the neighbours of those ranges", () => {
    const passed = words("11.0.0.1 100.128.0.1 172.15.255.255 172.32.0.1 2a00::1 ::ffff:11.0.0.1 64:ff9b::b00:1");
    expect(passed.filter(isPublicAddress)).toEqual(passed);
  });

  it("sees through the spellings of a URL's host", () => {
    const isPrivate = (host: string) => isPrivateHost(new URL(`http://${host}/`));
    const hidden = words(
      "0177.0.0.1 127.1 0 ①②⑦.0.0.1 127.0.0.1. [::1] [::ffff:10.0.0.1] LOCALHOST. a.localhost db.internal",
    );
    expect(hidden.filter(isPrivate)).toEqual(hidden);
    expect(words("11.0.0.1 [2a00::1] localhost.example").filter(isPrivate)).toEqual([]);
  });

  it("knows the names that are kept for examples", () => {
    const hosts = words("receiver.example www.example.org a.invalid myexample.org example.org.uk");
    expect(hosts.filter((host) => isExampleHost(new URL(`http://${host}/`)))).toEqual(hosts.slice(0, 3));
  });

  it("gives a socket a name's addresses only if every one is public", async () => {
    const sound = publicLookup(dns(["11.0.0.1"], ["2a00::1"]));
    expect(await ask(sound, false)).toBe("11.0.0.1");
    expect(await ask(sound, true)).toMatchObject([{ family: 4 }, { address: "2a00::1", family: 6 }]);
    expect(await ask(publicLookup(dns(["11.0.0.1", "10.0.0.1"])), true)).toBe(NOT_PUBLIC);
    expect(await ask(publicLookup(dns(["11.0.0.1"], ["::1"])), false)).toBe(NOT_PUBLIC);
    expect(await ask(publicLookup(dns([])), true)).toContain("no address");
  });
});

describe("a call", () => {
  const options = { headers: {}, publicLookup: undefined, signal: new AbortController().signal };

  it("is not made to a name that turns out to be loopback", async () => {
    const receiver = await startReceiver();
    const url = new URL(`http://receiver.test:${receiver.port}/`);
    const attempt = await post(url, "{}", { ...options, publicLookup: publicLookup(dns(["127.0.0.1"])) });
    expect(attempt).toEqual({ responseStatus: null, error: NOT_PUBLIC });
    expect(receiver.connections).toBe(0);
  });

  it("ends at its time limit, at the status of an endless answer, and when it is cut", async () => {
    const receiver = await startReceiver(null);
    const call = (timeoutMs?: number) => post(new URL(receiver.url), "{}", { ...options, timeoutMs });
    const endless = call();
    await expect.poll(() => receiver.calls.length).toBe(1);
    receiver.calls[0].response.writeHead(200).write("and so on");
    expect(await endless).toEqual({ responseStatus: 200, error: null });
    const cut = call();
    await expect.poll(() => receiver.calls.length).toBe(2);
    receiver.calls[1].response.destroy();
    expect((await cut).error).toBe("The connection failed (ECONNRESET).");
    expect((await call(20)).error).toBe("No answer came within 0.02 s.");
  });
});
