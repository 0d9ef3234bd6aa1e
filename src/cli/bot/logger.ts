import pino, { type DestinationStream, type Logger } from 'pino';
import { loggable } from '../../discord/errors.ts';

/** Writes at once by default, so that the last lines before a crash are there, and in order. */
export function createLogger(
  level: string,
  destination: DestinationStream = pino.destination({ sync: true }),
): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: loggable },
    },
    destination,
  );
}
