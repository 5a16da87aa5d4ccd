import type { LoggerService } from '@nestjs/common';
import pino, { type Logger } from 'pino';

/** One JSON object on each line of standard output. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    // Lines that come while one is being written share the next write. The rest is flushed on exit.
    pino.destination({ sync: false }),
  );
}

/** Nest's own chatter, such as each route that it maps, is for debugging. */
export function nestLogger(log: Logger): LoggerService {
  return {
    log: (message: unknown) => {
      log.trace(message);
    },
    warn: (message: unknown) => {
      log.warn(message);
    },
    error: (message: unknown) => {
      log.error(message);
    },
  };
}
