import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { retryPause } from '../core/back-off.ts';
import { MINUTE } from '../core/calendar.ts';
import { SlidingCount } from '../runtime/sliding-count.ts';

/** Discord bans a host that gets 10,000 of these answers in ten minutes. */
const REFUSED = [401, 403, 429];
const BUDGET = {
  windowMs: 10 * MINUTE,
  /** From here on, what has been refused is not tried again. */
  retries: 400,
  /** From here on, no channel is asked anything. */
  total: 900,
};
const FIRST_COOLDOWN_MS = 2000;
const COOLDOWN = {
  forbidden: { firstMs: FIRST_COOLDOWN_MS, longestMs: 5 * MINUTE },
  rateLimited: { firstMs: FIRST_COOLDOWN_MS, longestMs: 30_000 },
};
/** A stray 429 is normal, and discord.js waits it out. */
const RATE_LIMITS_EXCUSED = 2;

interface Refusal {
  readonly status: number;
  readonly body: string;
  readonly count: number;
  /** Undefined where the next request may go out at once, whatever the budget. */
  readonly cooldownUntil: number | undefined;
}

type Send = RESTOptions['makeRequest'];

/**
 * Sits between discord.js and the network. A channel that refuses one kind of request gets a
 * growing cooldown, in which callers get the same refusal without Discord being asked.
 */
export class RefusalGuard {
  readonly #refusals = new LRUCache<string, Refusal>({ max: 10_000 });
  readonly #spent: SlidingCount;
  readonly #monotonic: () => number;
  readonly #send: Send;

  constructor(monotonic: () => number, send: Send = DefaultRestOptions.makeRequest) {
    this.#spent = new SlidingCount(BUDGET.windowMs, monotonic);
    this.#monotonic = monotonic;
    this.#send = send;
  }

  readonly makeRequest: Send = async (url, init) => {
    const key = keyOf(url, init.method);
    const repeated = key && this.#repeat(key);
    if (repeated) return repeated;
    if (key && this.#spent.value >= BUDGET.total) {
      throw new Error('Discord has refused too many requests in the last ten minutes');
    }

    const response = await this.#send(url, init);
    if (!REFUSED.includes(response.status)) {
      if (key) this.#refusals.delete(key);
      return response;
    }
    this.#spent.add();
    return key && !response.headers.has('X-RateLimit-Global')
      ? this.#remember(key, response)
      : response;
  };

  /** For when permissions have changed, so that what was refused may work now. */
  endCooldown(channelIds: Iterable<string>): void {
    const changed = new Set(channelIds);
    for (const [key, refusal] of [...this.#refusals]) {
      if (changed.has(key.split(' ')[0] ?? ''))
        this.#refusals.set(key, { ...refusal, cooldownUntil: undefined });
    }
  }

  #repeat(key: string): ResponseLike | undefined {
    const refusal = this.#refusals.get(key);
    if (refusal?.cooldownUntil === undefined) return undefined;
    const cooldownMs = refusal.cooldownUntil - this.#monotonic();
    if (cooldownMs <= 0 && this.#spent.value < BUDGET.retries) return undefined;
    const headers = new Headers({ 'Content-Type': 'application/json' });
    if (refusal.status === 429) headers.set('Retry-After', String(FIRST_COOLDOWN_MS / 1000));
    return responseOf(refusal, headers);
  }

  async #remember(key: string, response: ResponseLike): Promise<ResponseLike> {
    const { status, headers } = response;
    const count = (this.#refusals.get(key)?.count ?? 0) + 1;
    const cooldownMs = cooldownAfter(status, count);
    const refusal = {
      status,
      body: await response.text(),
      count,
      cooldownUntil: cooldownMs > 0 ? this.#monotonic() + cooldownMs : undefined,
    };
    this.#refusals.set(key, refusal);
    return responseOf(refusal, headers);
  }
}

/** The channel and the kind of request. Reactions may be refused where posts are not. */
function keyOf(url: string, method = 'GET'): string | undefined {
  const [, channelId, path = ''] = /\/channels\/(\d+)([^?]*)/.exec(url) ?? [];
  return (
    channelId &&
    `${channelId} ${method} ${path.includes('/reactions/') ? 'reaction' : path.split('/')[1]}`
  );
}

function cooldownAfter(status: number, count: number): number {
  if (status !== 429) return retryPause(COOLDOWN.forbidden, count - 1);
  const unexcused = count - RATE_LIMITS_EXCUSED;
  return unexcused > 0 ? retryPause(COOLDOWN.rateLimited, unexcused) : 0;
}

function responseOf({ status, body }: Refusal, headers: ResponseLike['headers']): ResponseLike {
  return new Response(body, { status, headers: [...headers] }) as ResponseLike;
}
