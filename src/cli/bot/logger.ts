import { type DestinationStream, type Logger, pino } from 'pino';
import { loggable } from '../../discord/errors.ts';

export function createLogger(level: string, destination?: DestinationStream): Logger {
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
