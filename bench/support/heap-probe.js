// Preloaded into the bot's process. On SIGUSR2 it collects the garbage and tells what is left.
process.on('SIGUSR2', () => {
  globalThis.gc();
  console.error(process.memoryUsage().heapUsed);
});
