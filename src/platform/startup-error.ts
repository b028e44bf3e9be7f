/** A reason why a command cannot do its job. Its message is the one line that the operator sees, and holds no secret. */
export class StartupError extends Error {
  override readonly name = "StartupError";
}

/** What went wrong, on one line. */
export function errorMessage(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return errorMessage(error.errors[0]);
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return String(message ?? error).replace(/\s+/g, " ");
}

/** `error` itself if it already speaks to the operator, and otherwise "`failure`: its reason". */
export function asStartupError(error: unknown, failure: string): StartupError {
  return error instanceof StartupError
    ? error
    : new StartupError(`${failure}: ${errorMessage(error)}`, { cause: error });
}
