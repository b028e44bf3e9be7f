// Play on one database, through all of its faults.
import { setMaxListeners } from "node:events";
import { SECOND } from "../../src/platform/time.js";
import { seeded } from "../rules/random.js";
import { createTestStorage } from "../support/database.js";
import { startNetwork } from "../support/network.js";
import { freePort, startPostgres } from "../support/postgres.js";
import { REPLIES } from "../support/reply.js";
import { MailServer } from "../support/smtp.js";
import { Follower } from "./follower.js";
import type { Defer } from "./outages.js";
import { PostalTable } from "./postal.js";
import { Saboteur } from "./saboteur.js";
import { SparringTable } from "./sparring.js";
import { SprintTable } from "./sprint.js";
import { Ledger, type Player, register, Table } from "./table.js";
import { checkInstallation, sum, verify } from "./verify.js";
import { Wire } from "./wire.js";

const PLAYERS = 8;
const TABLES = 16;
const SPRINT_TABLES = 2;
const SPARRING_TABLES = 4;
const KILLS_A_NOTICE = 25;

export interface Plan {
  kind: string;
  seed: number;
  kills: number;
  short: boolean;
}

export type Report = Awaited<ReturnType<typeof runTrial>>;

export async function runTrial({ kind, seed, kills, short }: Plan, defer: Defer) {
  const { envs, smtp, postgres, network } = await install(kind, defer);
  const random = seeded(seed);
  const another = () => seeded(random.below(2 ** 32));
  const wire = new Wire(
    envs.map(({ PORT }) => `http://127.0.0.1:${PORT}`),
    another(),
  );
  const saboteur = new Saboteur(wire, envs, another());
  defer(() => Promise.all(saboteur.servers.map((server) => server.stop("SIGKILL"))));
  await Promise.all(envs.map((_, n) => saboteur.start(n)));

  const players: Player[] = [];
  while (players.length < PLAYERS) players.push(await register(wire, `player${players.length}`));
  const sparrer = await register(wire, "sparrer");
  const ledger = new Ledger();
  const secondsAMove = short ? 25 : 40;
  const sprints = times(SPRINT_TABLES, (n) => {
    const seats = { white: players[2 * n], black: players[2 * n + 1] };
    return new SprintTable(wire, ledger, another(), seats, secondsAMove);
  });
  const sparrings = times(SPARRING_TABLES, () => new SparringTable(wire, ledger, another(), sparrer));

  const faults = times(kills, () => () => saboteur.kill());
  if (postgres && network) {
    const pastTheClock = (secondsAMove + 2) * SECOND;
    const cutOff = () => saboteur.cutOff(network, sprints[0], pastTheClock);
    const others = times(Math.ceil(kills / 40), () => [
      () => saboteur.restartDatabase(postgres, "immediate", players[0]),
      () => saboteur.restartDatabase(postgres, "fast", players[0]),
      () => saboteur.cutConnections(postgres),
    ]).flat();
    if (!short) others.push(cutOff, () => saboteur.blackOut(network, pastTheClock));
    for (const fault of others) faults.splice(random.below(faults.length + 1), 0, fault);
    // Last, so that the leases of the killed servers run out meanwhile.
    faults.push(cutOff);
  }

  try {
    const postal = new PostalTable(wire, smtp, ledger, another(), faults.length);
    const correspondents = await postal.open();
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const followers = [...players, sparrer, ...correspondents].map((player) => new Follower(wire, player));
    const clients = Promise.all([
      ...times(PLAYERS, (n) => (n % 2 ? followers[n].poll(closing.signal) : followers[n].stream(closing.signal))),
      ...times(TABLES, () => new Table(wire, ledger, another(), closing.signal).run(players)),
      ...[...sprints, ...sparrings].map((table) => table.run(closing.signal)),
    ]);
    clients.catch((error) => closing.abort(error));

    for (const fault of faults) {
      await saboteur.letPlay(sprints, closing.signal);
      await postal.reply();
      const before = saboteur.counts.kills;
      await wire.easeDuring(fault()).finally(() => closing.signal.throwIfAborted());
      const done = saboteur.counts.kills;
      if (done > before && done % KILLS_A_NOTICE === 0) console.error(`${kind}: ${done} of ${kills} kills`);
    }
    await saboteur.letPlay(sprints, closing.signal);
    // The audit must be right in the middle of play too.
    if (!short) await wire.easeDuring(checkInstallation(envs[0]));
    closing.abort();
    await clients;
    return {
      byMail: await postal.finish(),
      onShortClocks: sum(sprints.map(({ moves }) => moves)),
      computerTurns: sum(sparrings.map(({ turns }) => turns)),
      ...saboteur.counts,
      ...(await verify(wire, ledger, followers, sparrer, envs[0])),
      ...wire.counts,
      ...saboteur.judgeTimes(),
    };
  } catch (error) {
    for (const { url, output } of saboteur.servers)
      console.error(`${kind}, the log of ${url}:\n${output().slice(-4000)}`);
    throw error;
  }
}

/** The settings of each server. PostgreSQL has two, and the second reaches it through the network. */
async function install(kind: string, defer: Defer) {
  const postgres = kind === "postgres" ? await startPostgres({ fsync: true }) : undefined;
  if (postgres) defer(postgres.remove);
  const storage = await createTestStorage({ server: postgres?.url ?? null });
  if (!postgres) defer(storage.remove);
  const smtp = await new MailServer().start();
  defer(() => smtp.stop());
  const PORT = String(await freePort());
  const settings = { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}`, RATE_LIMIT: "off", LOG_LEVEL: "error" };
  const envs: Record<string, string>[] = [{ ...storage.env, ...smtp.env, ...REPLIES, ...settings }];
  const network = postgres && (await startNetwork(envs[0].DATABASE_URL));
  if (network) {
    defer(network.close);
    envs.push({ ...envs[0], PORT: String(await freePort()), DATABASE_URL: network.url });
  }
  return { envs, smtp, postgres, network };
}

function times<T>(count: number, make: (n: number) => T) {
  return Array.from({ length: count }, (_, n) => make(n));
}
