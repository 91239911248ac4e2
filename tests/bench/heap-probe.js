// Loaded ahead of the real command by the soak, so that the server itself needs no hook.
process.on('SIGUSR2', async () => {
  // What a finalizer lets go of is only collected by a later pass.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await new Promise(setImmediate);
  }
  console.log(process.memoryUsage().heapUsed);
});
