/** What a process has used so far. */
export interface Usage {
  /** On all of its threads, in the kernel too. */
  cpuMicroseconds: number;
  /** The time for which its event loop was not waiting. */
  busyMilliseconds: number;
  residentBytes: number;
  /** The JavaScript heap and its buffers. */
  heapBytes: number;
}

export function ownUsage(): Usage {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  return {
    cpuMicroseconds: user + system,
    busyMilliseconds: performance.eventLoopUtilization().active,
    residentBytes: rss,
    heapBytes: heapUsed + external,
  };
}
