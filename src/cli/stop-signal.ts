/** Later signals are ignored: a terminal and npm each pass on the same Ctrl-C. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
    // npx starts us through a shell, which dies of SIGTERM and does not pass it on.
    if (!process.env.npm_lifecycle_script?.includes("couplet")) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve(), 250).unref();
  });
}
