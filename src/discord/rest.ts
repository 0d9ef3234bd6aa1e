import { setTimeout as sleep } from 'node:timers/promises';
import { REST, type RESTOptions } from 'discord.js';
import { MINUTE } from '../core/calendar.ts';
import type { Pace } from '../runtime/pace.ts';
import type { RefusalGuard } from './refusal-guard.ts';
import { type Send, type ServerOf, sendRequest, targetOf } from './requests.ts';

export interface Credentials {
  readonly token: string;
  /** Other addresses than Discord's own. */
  readonly apiUrl?: string | undefined;
  readonly cdnUrl?: string | undefined;
}

/** What every request of a running bot passes on its way out. */
export interface Traffic {
  readonly refusals: RefusalGuard;
  readonly pace: Pace;
  readonly serverOf: ServerOf;
}

const LONGEST_WAIT_MS = MINUTE;

export function restOptions(
  { apiUrl, cdnUrl }: Credentials,
  makeRequest: Send = sendRequest,
): Partial<RESTOptions> {
  return {
    makeRequest,
    // The library's own limit serves whoever asks most, and would also hold up answers to commands.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // discord.js keeps a queue for each channel and late answer, by default for up to an hour.
    handlerSweepInterval: MINUTE,
    ...(apiUrl && { api: apiUrl }),
    ...(cdnUrl && { cdn: cdnUrl }),
  };
}

/** For the few requests of a start or a check. */
export function createRest(credentials: Credentials): REST {
  return new REST(restOptions(credentials)).setToken(credentials.token);
}

/** For messages and members. It keeps to Discord's global limit, with servers taking turns. */
export function createPacedRest(
  credentials: Credentials,
  { refusals, pace, serverOf }: Traffic,
  send: Send = sendRequest,
): REST {
  const paced: Send = async (url, init) => {
    await pace.turn(serverOf(targetOf(url)?.id ?? '') ?? '');
    // The limit may have come while this request waited. All that it held then take turns again.
    if (refusals.globalLimitMs > 0)
      return sleep(refusals.globalLimitMs).then(() => paced(url, init));
    return send(url, init);
  };
  const rest = new REST(restOptions(credentials, refusals.around(paced)));
  refuseLongWaits(rest);
  return rest.setToken(credentials.token);
}

/**
 * discord.js notes the end of a limit as a time of day, so a clock that steps back an hour would
 * hold a channel for that hour. Such a request fails instead, and its next try gets a new queue.
 */
export function refuseLongWaits(rest: REST): void {
  rest.options.rejectOnRateLimit = ({ timeToReset }) => {
    if (timeToReset <= LONGEST_WAIT_MS) return false;
    rest.handlers.clear();
    return true;
  };
}
