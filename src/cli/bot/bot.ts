import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { attachFeatures, startTicks } from '../../commands/attach.ts';
import { definitionsOf } from '../../commands/definitions.ts';
import { HANDLERS } from '../../commands/features.ts';
import type { Random } from '../../core/word-choice.ts';
import type { Application } from '../../discord/application.ts';
import { Channels } from '../../discord/channels.ts';
import { createClient, serverOfId } from '../../discord/client.ts';
import { FloodGuard } from '../../discord/flood-guard.ts';
import { fetchGateway, loginDelay } from '../../discord/login-budget.ts';
import { Reactions } from '../../discord/reactions.ts';
import { RefusalGuard } from '../../discord/refusal-guard.ts';
import { registerCommands } from '../../discord/registration.ts';
import { createPacedRest } from '../../discord/rest.ts';
import type { Observer } from '../../discord/router.ts';
import { Pace } from '../../runtime/pace.ts';
import { Queues } from '../../runtime/queues.ts';
import { Runner } from '../../runtime/runner.ts';
import { Rush } from '../../runtime/rush.ts';
import type { Shards } from '../../runtime/shards.ts';
import { steadyClock } from '../../runtime/steady-clock.ts';
import { Tasks } from '../../runtime/tasks.ts';
import type { App } from '../../services/app.ts';
import type { Services } from '../../services/services.ts';
import { LongReads } from '../../services/worker/long-reads.ts';
import { openDatabase } from '../../store/database.ts';
import { lastRegistration, saveRegistration } from '../../store/registrations.ts';
import type { Db } from '../../store/tables.ts';
import { SetupProblem } from '../problems.ts';
import { type Config, shardsOf } from './config.ts';
import { ENDPOINT_ADVICE, INTENT_ADVICE, signIn } from './sign-in.ts';
import { watchConnection } from './watchdog.ts';

const STOP_GRACE_MS = 4000;
const GOODBYE_MS = 2000;

export interface BotOptions {
  readonly config: Config;
  readonly log: Logger;
  readonly now?: () => number;
  readonly monotonic?: () => number;
  readonly random?: Random;
  readonly tasks?: Tasks;
  readonly observe?: Observer | undefined;
  /** Called once it is known which shards this process runs, before the database is opened. */
  readonly onShards?: (shards: Shards) => void;
}

export interface Bot {
  readonly application: Application;
  readonly client: Client;
  readonly db: Db;
  /** Resolves, with the reason, if Discord will send nothing more. The bot should then stop. */
  readonly disconnected: Promise<string>;
  /** Finishes the work in hand, then closes the connection and the database. */
  stop(): Promise<void>;
}

/** Wires the bot together, and resolves once it is logged in. */
export async function startBot({
  config,
  log,
  now = Date.now,
  monotonic = () => performance.now(),
  random = randomInt,
  tasks = new Tasks(log),
  observe,
  onShards,
}: BotOptions): Promise<Bot> {
  const { credentials, application } = await signIn(config);
  let client: Client | undefined;
  const serverOf = (id: string): string | undefined => serverOfId(client, id);
  const refusals = new RefusalGuard(monotonic, serverOf);
  const traffic = { refusals, pace: new Pace(config.requestsPerSecond), serverOf };
  const rest = createPacedRest(credentials, traffic);
  const gateway = await fetchGateway(rest);
  const shards = shardsOf(config, gateway.shards);
  onShards?.(shards);
  if (!application.readsChat) log.warn(INTENT_ADVICE);
  if (application.hasInteractionsEndpoint) log.warn(ENDPOINT_ADVICE);
  const db = await openDatabase(config.database);
  const flood = new FloodGuard(monotonic);
  const longReads = new LongReads(db, config.database, flood);
  let app: App | undefined;
  const stop = async (): Promise<void> => {
    await tasks.stop(STOP_GRACE_MS);
    // A dead connection never confirms that it is closed.
    const goodbye = Promise.race([client?.destroy(), sleep(GOODBYE_MS, null, { ref: false })]);
    await Promise.all([goodbye, app?.worker.close(), longReads.close()]);
    await db.destroy();
  };

  try {
    await awaitLoginTurn(gateway, shards, log);
    if (shards.ids.includes(0)) await publishCommands({ application, db, log, rest });
    const connection = createClient({ credentials, application, shards, refusals });
    client = connection.client;
    const channels = new Channels(client, rest, traffic);
    const rush = new Rush(monotonic);
    const services = {
      db,
      longReads,
      log,
      now: steadyClock(now, monotonic),
      monotonic,
      random,
      client,
      rest,
      application,
      shards,
      channels,
      reactions: new Reactions(channels, tasks),
      queues: new Queues(),
      runner: new Runner({ log, monotonic, rush, shards, tasks }),
      rush,
      flood,
      tasks,
    };
    app = await attachFeatures(services, observe);

    const disconnected = Promise.race([connection.disconnected, watchConnection(services)]);
    const refusal = await Promise.race([disconnected, logIn(client, credentials.token)]);
    if (refusal) throw new SetupProblem(refusal);
    startTicks(app);
    log.info({ shards, servers: client.guilds.cache.size }, 'Logged in');
    return { application, client, db, disconnected, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function publishCommands({
  application,
  db,
  log,
  rest,
}: Pick<Services, 'application' | 'db' | 'log' | 'rest'>): Promise<void> {
  const last = await lastRegistration(db, application.id);
  const fingerprint = await registerCommands(rest, application, definitionsOf(HANDLERS), last);
  if (!fingerprint) return;
  await saveRegistration(db, application.id, fingerprint);
  log.info('Registered the commands');
}

/** Resolves when every shard is ready, or with the reason if one cannot connect. */
async function logIn(client: Client, token: string): Promise<string | undefined> {
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return undefined;
  } catch (error) {
    return `Cannot connect to Discord's gateway (${(error as Error).message}). Check the network.`;
  }
}

async function awaitLoginTurn(
  gateway: APIGatewayBotInfo,
  shards: Shards,
  log: Logger,
): Promise<void> {
  const delay = loginDelay(gateway.session_start_limit, shards.ids.length);
  if (delay > 0) {
    const { remaining } = gateway.session_start_limit;
    log.warn(
      { remaining, seconds: Math.ceil(delay / 1000) },
      "Waiting to log in, to spare the rest of today's logins",
    );
    await sleep(delay);
  }
}
