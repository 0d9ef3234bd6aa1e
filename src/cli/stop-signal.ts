/** Resolves on SIGTERM or Ctrl+C. Later signals are ignored: npm passes each one on as well. */
export function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });
}
