import type { Logger } from 'pino';

/** Colyseus's errors are about what a client sent, and may quote it. A room logs its own faults. */
export function colyseusLogger(log: Logger): Logger {
  const logger = log.child({ from: 'colyseus' });
  logger.error = logger.debug;
  return logger;
}
