import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type StandIn, startStandIn } from '../../playground/stand-in/index.ts';
import type { Seat } from '../../playground/stand-in/seat.ts';
import type { Settings } from '../../playground/stand-in/world.ts';
import { spawnWordhall } from '../../test/support/bot-process.ts';
import { startPostgresCluster } from '../../test/support/postgres-cluster.ts';
import { times } from './load.ts';

export type Bot = ReturnType<typeof spawnWordhall>;
export type Cluster = Awaited<ReturnType<typeof startPostgresCluster>>;

/** The variables that the systemd unit sets, which `BENCH_BARE=1` leaves out. */
function serviceVariables(): Record<string, string> {
  const unit = readFileSync(new URL('../../deploy/wordhall.service', import.meta.url), 'utf8');
  const settings = process.env.BENCH_BARE ? [] : [...unit.matchAll(/^Environment=(\w+)=(.*)$/gm)];
  return Object.fromEntries(settings.map(([, name, value]) => [name, value]));
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** It waits for late answers, so that a miss can be measured. */
export function startDiscord(settings: Partial<Settings> = {}): Promise<StandIn> {
  return startStandIn({
    logRequests: false,
    keepFiles: false,
    acknowledgeWithinMs: 120_000,
    answerWithinMs: 120_000,
    ...settings,
  });
}

/** One person in each of `count` channels, ten channels to a server. */
export function addSeats(discord: StandIn, count: number): Seat[] {
  const servers = times(Math.ceil(count / 10), (index) => discord.addServer(`Server ${index}`));
  return servers
    .flatMap((server) => times(10, (index) => discord.addChannel(server, `room-${index}`)))
    .slice(0, count)
    .map((channel, index) => discord.as(discord.addUser(`Player${index}`), channel));
}

/** The built bot, logged in. Unless `env` says otherwise, it has a new SQLite file. */
export async function startBot(discord: StandIn, env: Record<string, string> = {}): Promise<Bot> {
  const bot = spawnWordhall(
    ['start'],
    { ...serviceVariables(), ...discord.variables, ...env },
    scratchFolder(),
  );
  process.on('exit', () => bot.kill());
  await bot.running();
  return bot;
}

/** Says so, and does nothing, where no PostgreSQL server can be started. */
export async function withPostgres(work: (cluster: Cluster) => Promise<void>): Promise<void> {
  const cluster = await startPostgresCluster().catch((error: Error) =>
    console.log(`\nNot measured on PostgreSQL. ${error.message}`),
  );
  try {
    if (cluster) await work(cluster);
  } finally {
    await cluster?.destroy();
  }
}
