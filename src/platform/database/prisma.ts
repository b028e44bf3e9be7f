import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { DatabaseAwayError } from "./errors.js";
import { type Prisma, PrismaClient } from "./generated/client.js";

type Adapter = Awaited<ReturnType<PrismaPg["connect"]>>;
type Transaction = Awaited<ReturnType<Adapter["startTransaction"]>>;
type Statement = Parameters<Transaction["executeRaw"]>[0];

/** The pool gives up on a connection before `maxWait` does, and a statement times out before its transaction. */
const TRANSACTION_LIMITS = { maxWait: 20_000, timeout: 20_000 };

const pools = new WeakMap<object, (statement: Prisma.Sql) => Promise<pg.QueryResult>>();

export function createPrisma(pool: pg.Pool): PrismaClient {
  const nameStatement = createStatementNamer();
  const adapter = new GuardedPrismaPg(pool, { statementNameGenerator: nameStatement });
  const prisma = new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS, errorFormat: "minimal" });
  pools.set(prisma, ({ text, values }) =>
    pool.query({ name: nameStatement({ sql: text, args: values }), text, values }),
  );
  return prisma;
}

/**
 * `$queryRaw` for the statements of a move. Outside a transaction it goes straight to the pool, since Prisma's own work
 * on a statement costs as much as the rules do. The two would give a bigint or a numeric differently: select none.
 */
export async function queryDirectly<Row>(db: Prisma.TransactionClient, statement: Prisma.Sql): Promise<Row[]> {
  const send = pools.get(db);
  return send ? (await send(statement)).rows : db.$queryRaw<Row[]>(statement);
}

export class GuardedPrismaPg extends PrismaPg {
  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => guard(await start(isolationLevel));
    return adapter;
  }
}

/**
 * Closes three gaps in Prisma's transactions.
 * - A nested write goes on after its transaction has timed out or failed, on a connection that is back in the pool.
 * - PostgreSQL answers COMMIT with a quiet rollback if a statement has failed, and Prisma takes that for success.
 * - The queries of an `include` are sent all at once, though pg wants a connection's statements one at a time.
 */
function guard(transaction: Transaction): Transaction {
  const queryRaw = transaction.queryRaw.bind(transaction);
  const executeRaw = transaction.executeRaw.bind(transaction);
  let ended = false;
  let failed = false;
  let previous: Promise<unknown> = Promise.resolve();

  async function run<T>(send: (statement: Statement) => Promise<T>, statement: Statement): Promise<T> {
    if (ended) throw new DatabaseAwayError("The transaction ended before this statement was sent");
    ended = statement.sql === "COMMIT" || statement.sql === "ROLLBACK";
    const result = previous.then(async () => {
      // Any statement but COMMIT fails aloud here, unless a savepoint has undone the failure.
      if (failed && statement.sql === "COMMIT") await executeRaw({ sql: "SELECT", args: [], argTypes: [] });
      return send(statement);
    });
    previous = result.catch(() => {
      failed = true;
    });
    return result;
  }

  transaction.queryRaw = (statement) => run(queryRaw, statement);
  transaction.executeRaw = (statement) => run(executeRaw, statement);
  return transaction;
}

const USES_BEFORE_NAMING = 3;
export const MAX_NAMED = 300;
const MAX_COUNTED = 1_000;
const MAX_SQL_LENGTH = 16_000;

/** Opens a statement whose best plan depends on its values, or that has too many shapes to be worth a name. */
const UNPREPARED = "/* unprepared */";

/**
 * Names the statements that recur, so that a connection parses and plans them once: on the embedded database that
 * saves about 30% of a move's CPU time. A name costs memory in every session for good, and Prisma writes new SQL for
 * each length of a list, so names are rationed. "" means unnamed.
 */
export function createStatementNamer(): (query: { sql: string; args: unknown[] }) => string {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  return ({ sql, args }) => {
    const known = names.get(sql);
    if (known) return known;
    if (sql.startsWith(UNPREPARED)) return "";
    if (args.length === 0 || sql.length > MAX_SQL_LENGTH || names.size >= MAX_NAMED) return "";
    if (uses.size >= MAX_COUNTED) uses.clear();
    const count = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, count);
    if (count < USES_BEFORE_NAMING) return "";
    const name = `s${names.size}`;
    names.set(sql, name);
    return name;
  };
}
