import { EventEmitter } from 'node:events';
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { unescape as decode } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../errors.ts';
import { timeOf } from '../snowflakes.ts';
import type { World } from '../world.ts';
import { BanCounter } from './ban-counter.ts';
import { type Payload, readPayload } from './body.ts';
import { ChannelFaults, type Fault } from './channel-faults.ts';
import { RateLimits, type Reply, tooManyRequests } from './rate-limits.ts';
import { type Match, type Routes, router } from './route.ts';

const PREFIX = '/api/v10';
const HOUR_MS = 3_600_000;
const TOKEN_ROUTES = /^\/(interactions|webhooks)\//;

export interface ApiRequest {
  readonly method: string;
  /** The template, such as `/channels/{channel_id}/messages`; the path itself when unknown. */
  readonly route: string;
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string>>;
  /** The JSON body, or `payload_json`. */
  readonly body: unknown;
  readonly files: readonly { name: string; size: number }[];
}

export interface LoggedRequest extends ApiRequest {
  readonly status: number;
  /** Discord's error code and the reason, for a refusal. */
  readonly code?: number;
  readonly error?: string;
  readonly fault?: Fault;
}

export type FaultHook = (request: ApiRequest) => Fault | undefined | Promise<Fault | undefined>;

type Result = Reply & { refusal?: Refusal };

/** The HTTP side: routing, authorisation, rate limits, faults and the log. */
export class Api {
  readonly requests: LoggedRequest[] = [];
  readonly refused: LoggedRequest[] = [];
  readonly events = new EventEmitter<{ request: [LoggedRequest] }>().setMaxListeners(0);
  readonly channelFaults = new ChannelFaults();
  readonly banCounter = new BanCounter();
  faultHook: FaultHook | undefined;
  readonly #world: World;
  readonly #match: ReturnType<typeof router>;
  readonly #rateLimits = new RateLimits();

  constructor(world: World, routes: Routes) {
    this.#world = world;
    this.#match = router(routes);
  }

  async handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [rawPath = '', search] = (incoming.url ?? '').split('?');
    if (rawPath.startsWith('/attachments/')) return this.#serveFile(rawPath, response);
    if (!rawPath.startsWith('/api/'))
      return this.#world.avatars.serve(incoming.url ?? '', response);

    const method = incoming.method ?? 'GET';
    const path = decode(rawPath.startsWith(PREFIX) ? rawPath.slice(PREFIX.length) : rawPath);
    const match = this.#match(method, path);
    const payload = await readPayload(incoming).catch((error: unknown) =>
      error instanceof Refusal ? error : undefined,
    );
    // The client went away halfway through its request.
    if (!payload) return void response.destroy();

    const { body, uploads = [] } = payload instanceof Refusal ? { body: undefined } : payload;
    const request: ApiRequest = {
      method,
      route: match?.route ?? path,
      params: { ...match?.params },
      query: Object.fromEntries(new URLSearchParams(search)),
      body,
      files: [...uploads.values()].map(({ name, data }) => ({ name, size: data.length })),
    };
    const bytes = request.files.reduce((sum, { size }) => sum + size, 0);
    const uploadMs = (1000 * bytes) / this.#world.settings.uploadBytesPerSecond;
    if (uploadMs > 0) {
      await sleep(uploadMs, undefined, { ref: false });
      if (response.destroyed) return;
    }
    const perform = (): Result => {
      if (payload instanceof Refusal) return refuse(payload);
      if (!match) return refuse(new Refusal('notFound'));
      return this.#admit(request, incoming.headers.authorization, () =>
        run(match, request, payload),
      );
    };
    const fault =
      this.channelFaults.find(request.params.channel_id) ?? (await this.faultHook?.(request));
    const result = fault ? await withFault(fault, perform) : perform();
    reply(response, result);
    this.#log(request, result, fault);
  }

  #admit(request: ApiRequest, authorization: string | undefined, proceed: () => Result): Result {
    const { method, route, params } = request;
    const { token, rateLimits, now } = this.#world.settings;
    if (TOKEN_ROUTES.test(route)) return proceed();
    if (authorization !== `Bot ${token}`) return refuse(new Refusal('unauthorized'));
    if (!rateLimits) return proceed();
    const { channel_id, message_id = '' } = params;
    const isOldEdit =
      method === 'PATCH' && /^\d+$/.test(message_id) && now() - timeOf(message_id) > HOUR_MS;
    return this.#rateLimits.apply(`${method} ${route}`, channel_id, () =>
      isOldEdit ? this.#rateLimits.applyToOldEdit(channel_id, proceed) : proceed(),
    );
  }

  #log(request: ApiRequest, { status, refusal }: Result, fault: Fault | undefined): void {
    const entry = { ...request, status, code: refusal?.code, error: refusal?.message, fault };
    if (this.#world.settings.logRequests) this.requests.push(entry);
    if (status >= 400 && status < 500 && !fault?.status) this.refused.push(entry);
    this.banCounter.record(status);
    this.events.emit('request', entry);
    this.#world.changed();
  }

  #serveFile(path: string, response: ServerResponse): void {
    const file = this.#world.files.get(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');
    if (file) response.writeHead(200, { 'Content-Type': file.contentType }).end(file.data);
    else response.writeHead(404).end();
  }
}

function refuse(refusal: Refusal): Result {
  return { status: refusal.status, body: refusal.body, refusal };
}

function run({ handler, params }: Match, { query }: ApiRequest, payload: Payload): Result {
  try {
    const body = handler({ ...payload, query, param: (name) => params[name] ?? '' });
    return { status: body === undefined ? 204 : 200, body };
  } catch (error) {
    if (error instanceof Refusal) return refuse(error);
    throw error;
  }
}

async function withFault(fault: Fault, perform: () => Result): Promise<Result> {
  const { stallMs, status, retryAfterMs = 100, global = false } = fault;
  const early = fault.afterEffect ? perform() : undefined;
  if (stallMs) await sleep(stallMs, undefined, { ref: false });
  if (status === 429) return tooManyRequests(retryAfterMs, global);
  if (status === 403) return refuse(new Refusal('missingAccess'));
  if (status) return { status, body: { code: 0, message: `${status}: ${STATUS_CODES[status]}` } };
  return early ?? perform();
}

function reply(response: ServerResponse, { status, headers, body }: Reply): void {
  const type = body === undefined ? {} : { 'Content-Type': 'application/json' };
  response.writeHead(status, { ...headers, ...type }).end(JSON.stringify(body));
}
