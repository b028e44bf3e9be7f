import { setImmediate as nextTurn } from "node:timers/promises";

/** Makes the next item while the present one is being used, so that Node and PostgreSQL work at the same time. */
export async function* readAhead<T>(items: AsyncIterator<T>): AsyncGenerator<T> {
  let next = items.next();
  for (let item = await next; !item.done; item = await next) {
    next = items.next();
    // A failure is thrown when its turn comes, or not at all if the reader has left.
    next.catch(() => {});
    // A turn of the event loop lets its statement reach the database first.
    await nextTurn();
    yield item.value;
  }
}
