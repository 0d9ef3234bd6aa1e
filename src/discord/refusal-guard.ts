import { RESTJSONErrorCodes, type ResponseLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { retryPause } from '../core/back-off.ts';
import { MINUTE } from '../core/calendar.ts';
import { REFUSALS_ALLOWED, RefusalBudget } from './refusal-budget.ts';
import { type Send, type ServerOf, type Target, targetOf } from './requests.ts';

/** The answers that count toward Discord's ban. */
const REFUSED = [401, 403, 429];
const FIRST_COOLDOWN_MS = 2000;
const COOLDOWN = {
  forbidden: { firstMs: FIRST_COOLDOWN_MS, longestMs: 5 * MINUTE },
  rateLimited: { firstMs: FIRST_COOLDOWN_MS, longestMs: 30_000 },
};
/** A stray 429 is normal, and discord.js waits it out. */
const RATE_LIMITS_EXCUSED = 3;
/** Of the budget that is left. What is likely to be refused again stops long before the rest. */
const PART = { forbiddenBefore: 1 / 30, other: 1 / 3 };

interface Refusal {
  readonly status: number;
  readonly body: string;
  readonly count: number;
  /** Undefined once permissions have changed, so that the request may well work. */
  readonly cooldownUntil: number | undefined;
}

/**
 * Sits between discord.js and the network. A channel that refuses one kind of request gets a
 * growing cooldown, in which callers get the same refusal without Discord being asked. A server
 * or DM that is past its budget is asked only what worked the last time.
 */
export class RefusalGuard {
  readonly #refusals = new LRUCache<string, Refusal>({ max: 10_000 });
  /** Each of these can cost one refusal beyond the budget, hence the size. */
  readonly #working = new LRUCache<string, true>({ max: REFUSALS_ALLOWED });
  readonly #budget: RefusalBudget;
  readonly #monotonic: () => number;
  readonly #serverOf: ServerOf;
  #globalLimitUntil = 0;

  constructor(monotonic: () => number, serverOf: ServerOf) {
    this.#budget = new RefusalBudget(monotonic);
    this.#monotonic = monotonic;
    this.#serverOf = serverOf;
  }

  /** For how much longer Discord has asked for no requests at all. */
  get globalLimitMs(): number {
    return Math.max(0, this.#globalLimitUntil - this.#monotonic());
  }

  around(send: Send): Send {
    return async (url, init) => {
      const target = targetOf(url, init.method);
      if (target && this.globalLimitMs > 0) return rateLimited(this.globalLimitMs);
      const standing = target && this.#standingRefusal(target);
      if (standing) return repeated(standing);
      if (target && !this.#isAffordable(target)) {
        throw new Error('Discord has refused too many requests here in the last ten minutes');
      }
      return this.#note(target, await send(url, init));
    };
  }

  /** Whether a request would fail here without reaching Discord. A rate limit only delays it. */
  blocks(target: Target): boolean {
    const standing = this.#standingRefusal(target);
    return standing ? standing.status !== 429 : !this.#isAffordable(target);
  }

  /** For when permissions have changed, so that what was refused may work now. */
  endCooldown(ids: Iterable<string>): void {
    const changed = new Set(ids);
    for (const [key, refusal] of [...this.#refusals]) {
      if (changed.has(key.split(' ')[0] ?? ''))
        this.#refusals.set(key, { ...refusal, cooldownUntil: undefined });
    }
  }

  #ownerOf({ id }: Target): string {
    return this.#serverOf(id) ?? id;
  }

  #isAffordable(target: Target): boolean {
    return (
      this.#working.has(keyOf(target)) || this.#budget.allows(this.#ownerOf(target), PART.other)
    );
  }

  #standingRefusal(target: Target): Refusal | undefined {
    const refusal = this.#refusals.get(keyOf(target));
    if (refusal?.cooldownUntil === undefined) return undefined;
    const part = refusal.status === 429 ? PART.other : PART.forbiddenBefore;
    const isOver = refusal.cooldownUntil <= this.#monotonic();
    return isOver && this.#budget.allows(this.#ownerOf(target), part) ? undefined : refusal;
  }

  async #note(target: Target | undefined, response: ResponseLike): Promise<ResponseLike> {
    const { status, headers } = response;
    if (!REFUSED.includes(status)) {
      if (target) this.#refusals.delete(keyOf(target));
      if (target) this.#working.set(keyOf(target), true);
      return response;
    }
    if (headers.has('X-RateLimit-Global')) return this.#noteGlobalLimit(response);
    if (!target) {
      this.#budget.spend(undefined);
      return response;
    }
    this.#budget.spend(this.#ownerOf(target));
    this.#working.delete(keyOf(target));
    const body = await response.text();
    if (!isAboutAuthor(body)) {
      const count = (this.#refusals.get(keyOf(target))?.count ?? 0) + 1;
      const cooldownUntil = this.#monotonic() + cooldownAfter(response, count);
      this.#refusals.set(keyOf(target), { status, body, count, cooldownUntil });
    }
    return new Response(body, { status, headers: [...headers] }) as ResponseLike;
  }

  /** discord.js would end this limit at a time of day, which a clock that steps back puts off. */
  async #noteGlobalLimit(response: ResponseLike): Promise<ResponseLike> {
    this.#budget.spend(undefined);
    this.#globalLimitUntil = this.#monotonic() + retryAfterMs(response);
    // A body that is left unread would keep its connection.
    await response.text();
    return rateLimited(retryAfterMs(response));
  }
}

function keyOf({ id, kind }: Target): string {
  return `${id} ${kind}`;
}

/** That one person has blocked the bot says nothing about the channel. A proxy's body is no JSON. */
function isAboutAuthor(body: string): boolean {
  return Number(/"code":\s*(\d+)/.exec(body)?.[1]) === RESTJSONErrorCodes.ReactionWasBlocked;
}

function retryAfterMs({ headers }: ResponseLike): number {
  return 1000 * Number(headers.get('Retry-After'));
}

function cooldownAfter(response: ResponseLike, count: number): number {
  if (response.status !== 429) return retryPause(COOLDOWN.forbidden, count - 1);
  const unexcused = count - RATE_LIMITS_EXCUSED;
  const askedMs = retryAfterMs(response);
  return Math.max(askedMs, unexcused > 0 ? retryPause(COOLDOWN.rateLimited, unexcused) : 0);
}

function repeated({ status, body }: Refusal): ResponseLike {
  if (status === 429) return rateLimited(FIRST_COOLDOWN_MS);
  const headers = { 'Content-Type': 'application/json' };
  return new Response(body, { status, headers }) as ResponseLike;
}

/** discord.js waits this long, and then asks again. */
function rateLimited(milliseconds: number): ResponseLike {
  const headers = { 'Retry-After': String(milliseconds / 1000) };
  return new Response(null, { status: 429, headers }) as ResponseLike;
}
