import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import dotenv from 'dotenv';
// zod 4 loads all its translations (4 MB), so settings are parsed with zod 3.
import { z } from 'zod/v3';
import type { Shards } from '../../runtime/shards.ts';
import type { DatabaseLocation } from '../../store/location.ts';
import { SetupProblem } from '../problems.ts';

const SHARD_LIST = /^\[?\s*\d{1,4}(\s*,\s*\d{1,4})*\s*\]?$/;
const HTTP_URL = /^https?:\/\//i;
const POSTGRES_URL = /^postgres(ql)?:\/\//i;
/** Taken for a path, a mistyped server address would be created and printed, password and all. */
const NO_PATH = /:\/\/|^postgres(ql)?:|:[^/\\]*@|password=|^:memory:$/i;

const wholeNumber = (min: number, max: number): z.ZodNumber => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ message }).int(message).min(min, message).max(max, message);
};

const baseUrl = (example: string): z.ZodType<string> =>
  z
    .string()
    .refine((url) => HTTP_URL.test(url) && URL.canParse(url), `must be a URL such as ${example}`)
    .transform((url) => url.replace(/\/+$/, ''));

const Environment = z
  .object({
    DISCORD_TOKEN: z.string().optional(),
    DISCORD_API_URL: baseUrl('http://127.0.0.1:8080/api').optional(),
    DISCORD_CDN_URL: baseUrl('http://127.0.0.1:8080').optional(),
    DATABASE_URL: z.string().default('wordhall.db'),
    DATABASE_KEY: z.string().optional(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(
        z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'], {
          message: 'must be trace, debug, info, warn, error, fatal or silent',
        }),
      )
      .default('info'),
    SHARD_COUNT: wholeNumber(1, 9999).optional(),
    SHARDS: z
      .string()
      .regex(SHARD_LIST, 'must be shard numbers such as 0,1')
      .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))])
      .optional(),
    // Discord allows 50, but delays can bunch requests up, and each 429 counts toward a ban.
    REQUESTS_PER_SECOND: wholeNumber(1, 10_000).default(45),
    HEALTH_PORT: wholeNumber(0, 65_535).optional(),
    HEALTH_HOST: z.string().default('127.0.0.1'),
  })
  .refine(
    ({ SHARDS = [], SHARD_COUNT = 0 }) =>
      !Array.isArray(SHARDS) || SHARDS.every((id) => id < SHARD_COUNT),
    {
      path: ['SHARDS'],
      message: 'needs SHARD_COUNT, and every shard number must be below it',
    },
  );

export interface Config {
  readonly token: string | undefined;
  readonly apiUrl: string | undefined;
  readonly cdnUrl: string | undefined;
  readonly database: DatabaseLocation;
  readonly logLevel: string;
  readonly requestsPerSecond: number;
  /** Undefined for as many as Discord recommends. */
  readonly shardCount: number | undefined;
  /** Undefined for all of them. */
  readonly shardIds: readonly number[] | undefined;
  readonly health: { readonly host: string; readonly port: number } | undefined;
}

/** The environment, and for what it does not set, `.env` in the working directory. */
export function loadVariables(): Record<string, string> {
  const fromFile: Record<string, string> = {};
  const { error } = dotenv.config({ quiet: true, processEnv: fromFile });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'EACCES') throw new SetupProblem(`Cannot read ${resolve('.env')} (${code}).`);
  return { ...withoutBlanks(fromFile), ...withoutBlanks(process.env) };
}

export function loadConfig(): Config {
  return parseConfig(loadVariables());
}

export function parseConfig(variables: Record<string, string | undefined>): Config {
  const parsed = Environment.safeParse(withoutBlanks(variables));
  if (!parsed.success) {
    const lines = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`);
    throw new SetupProblem([...new Set(lines)].join('\n'));
  }
  const env = parsed.data;
  return {
    token: env.DISCORD_TOKEN?.replace(/^Bot\s+/i, ''),
    apiUrl: env.DISCORD_API_URL,
    cdnUrl: env.DISCORD_CDN_URL,
    database: parseDatabaseUrl(env.DATABASE_URL, env.DATABASE_KEY),
    logLevel: env.LOG_LEVEL,
    requestsPerSecond: env.REQUESTS_PER_SECOND,
    shardCount: env.SHARD_COUNT,
    shardIds: env.SHARDS,
    health:
      env.HEALTH_PORT === undefined ? undefined : { host: env.HEALTH_HOST, port: env.HEALTH_PORT },
  };
}

/** Takes a PostgreSQL URL, or a SQLite file as a path, a `file:` URL or a `sqlite:` URL. */
export function parseDatabaseUrl(
  url: string,
  key?: string,
  name = 'DATABASE_URL',
): DatabaseLocation {
  if (POSTGRES_URL.test(url)) {
    if (!key) return { kind: 'postgres', url };
    throw new SetupProblem(
      'DATABASE_KEY encrypts only a SQLite file, and DATABASE_URL names PostgreSQL. Encrypt the disk of that server instead, and unset DATABASE_KEY.',
    );
  }
  const path = url.startsWith('file:///')
    ? fileURLToPath(url)
    : url.replace(/^(file|sqlite):(\/\/)?/, '');
  if (path === '' || NO_PATH.test(path)) {
    throw new SetupProblem(`${name} must be the path of a SQLite file or a postgres:// URL.`);
  }
  return { kind: 'sqlite', path: resolve(path), key };
}

export function shardsOf({ shardCount, shardIds }: Config, recommended: number): Shards {
  const count = shardCount ?? recommended;
  return { ids: shardIds ?? Array.from({ length: count }, (_, id) => id), count };
}

/** A copied `.env.example` leaves most variables set to nothing. */
function withoutBlanks(variables: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) =>
      value?.trim() ? [[name, value.trim()]] : [],
    ),
  );
}
