import { OAuth2Scopes, PermissionsBitField } from 'discord.js';
import { MINUTE } from '../../core/calendar.ts';
import { score } from '../../core/wordle/scoring.ts';
import { fetchGateway, isSpent, loginDelay } from '../../discord/login-budget.ts';
import { INVITE_PERMISSIONS, inviteLink } from '../../discord/permissions.ts';
import { checkDatabase } from '../../store/checks.ts';
import { type Config, loadConfig, shardsOf } from '../bot/config.ts';
import { ENDPOINT_ADVICE, INTENT_ADVICE, type SignedIn, signIn } from '../bot/sign-in.ts';
import { UsageProblem } from '../problems.ts';
import { readCommandLine } from '../terminal/command-line.ts';
import { channelChecks } from './channel.ts';
import type { Checks, Finding } from './finding.ts';

const NEEDS_TOKEN: Finding = { verdict: 'skip', text: 'This needs a working token.' };
const DATABASE_STATES = {
  absent: 'will be created at the first start',
  outdated: 'will be brought up to date at the next start',
  current: 'is up to date',
};

/** Prints a line for each check, and gives 1 if one failed. It changes no data. */
export async function doctor(args: string[]): Promise<number> {
  const channelId = channelOf(args);
  const config = loadConfig();
  let signedIn: SignedIn | undefined;
  const checks: Checks = {
    async token() {
      signedIn = await signIn(config);
      return { verdict: 'ok', text: `Discord knows it as ${signedIn.application.name}.` };
    },
    intent: async () => (signedIn ? checkIntent(signedIn) : NEEDS_TOKEN),
    install: async () => (signedIn ? checkInstall(signedIn) : NEEDS_TOKEN),
    invites: async () => (signedIn ? checkInvites(signedIn) : NEEDS_TOKEN),
    endpoint: async () => (signedIn ? checkEndpoint(signedIn) : NEEDS_TOKEN),
    logins: async () => (signedIn ? checkLogins(signedIn, config) : NEEDS_TOKEN),
    database: () => checkStore(config),
    font: checkFont,
  };

  const status = await report(checks);
  if (!channelId) return status;
  const inChannel = signedIn
    ? channelChecks(signedIn.rest, channelId)
    : { channel: async () => NEEDS_TOKEN };
  return Math.max(status, await report(inChannel));
}

/** Also takes the channel's link or mention, which need no Developer Mode to copy. */
function channelOf(args: string[]): string | undefined {
  const line = readCommandLine(args, { flags: [], valued: ['--channel'] });
  if (!line.ok) throw new UsageProblem(`doctor: ${line.cause}`);
  if (line.operands.length > 0) throw new UsageProblem('doctor takes only --channel ID.');
  const given = line.options.get('--channel')?.trim();
  const id = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})>?$/.exec(given ?? '')?.[1];
  if (given !== undefined && !id)
    throw new UsageProblem("--channel must be a channel's id or link.");
  return id;
}

async function report(checks: Checks): Promise<number> {
  let status = 0;
  for (const [name, check] of Object.entries(checks)) {
    const { verdict, text } = await check().catch(
      ({ message }: Error): Finding => ({ verdict: 'FAIL', text: message }),
    );
    const label = `${verdict.padEnd(6)}${name.padEnd(10)}`;
    console.log(label + text.replace(/\n(?=.)/g, `\n${' '.repeat(label.length)}`));
    if (verdict === 'FAIL') status = 1;
  }
  return status;
}

function checkIntent({ application }: SignedIn): Finding {
  return application.readsChat
    ? { verdict: 'ok', text: 'Message Content is on.' }
    : { verdict: 'warn', text: INTENT_ADVICE };
}

function checkInstall({ application }: SignedIn): Finding {
  const { id, serverInstall, serverInstallLink: link } = application;
  const portal = 'In the developer portal, choose Installation';
  if (!serverInstall) {
    return {
      verdict: 'FAIL',
      text: `No server can add the bot. ${portal} and tick Guild Install.`,
    };
  }
  const invite = `This link adds the bot with all it needs: ${inviteLink(id)}`;
  if (link && !link.scopes.includes(OAuth2Scopes.Bot)) {
    return {
      verdict: 'warn',
      text: `Discord's Add App button installs only the commands, so games in a channel will not work. ${portal} and add the scope "bot" to Guild Install.\n${invite}`,
    };
  }
  const lacking = link
    ? new PermissionsBitField(BigInt(link.permissions)).missing(INVITE_PERMISSIONS)
    : [];
  if (lacking.length === 0) return { verdict: 'ok', text: invite };
  return {
    verdict: 'warn',
    text: `Discord's Add App button does not ask for ${lacking.join(', ')}. ${portal} and add these permissions to Guild Install.\n${invite}`,
  };
}

function checkInvites({ application }: SignedIn): Finding {
  if (application.needsCodeGrant) {
    return {
      verdict: 'FAIL',
      text: 'No invite link can add the bot. In the developer portal, choose Bot and switch off Requires OAuth2 Code Grant.',
    };
  }
  if (!application.isPublic)
    return { verdict: 'ok', text: 'Only you can add the bot to a server.' };
  return {
    verdict: 'warn',
    text: 'Public Bot is on, so anyone can add the bot to a server, and Discord reviews a bot from 100 servers or 10,000 users. To keep it to yourself, set Install Link to None under Installation in the developer portal, then switch off Public Bot under Bot.',
  };
}

function checkEndpoint({ application }: SignedIn): Finding {
  return application.hasInteractionsEndpoint
    ? { verdict: 'FAIL', text: ENDPOINT_ADVICE }
    : { verdict: 'ok', text: 'No Interactions Endpoint URL is set, so commands reach the bot.' };
}

async function checkLogins({ rest }: SignedIn, config: Config): Promise<Finding> {
  const { shards, session_start_limit: limit } = await fetchGateway(rest);
  const left = `${limit.remaining} of today's ${limit.total} are left`;
  const delay = loginDelay(limit, shardsOf(config, shards).ids.length);
  if (delay === 0) return { verdict: 'ok', text: `${left}.` };
  return {
    verdict: isSpent(limit) ? 'FAIL' : 'warn',
    text: `${left}, so a start waits ${Math.ceil(delay / MINUTE)} min. Something keeps restarting the bot or shares its token: look in the log for the cause.`,
  };
}

// The next two load native code, which may be the very thing that is broken.

async function checkStore({ database }: Config): Promise<Finding> {
  if (database.kind === 'sqlite') await import('../../store/sqlite.ts').catch(reinstall);
  const state = DATABASE_STATES[await checkDatabase(database)];
  if (database.kind === 'postgres') {
    return { verdict: 'ok', text: `PostgreSQL accepts writes, and the database ${state}.` };
  }
  const text = `${database.path} ${state}.`;
  if (database.key) return { verdict: 'ok', text: `${text} DATABASE_KEY encrypts it.` };
  return {
    verdict: 'warn',
    text: `${text} Discord's terms ask for encryption: unless its disk is encrypted, set DATABASE_KEY ("wordhall transfer" encrypts an existing file).`,
  };
}

async function checkFont(): Promise<Finding> {
  const sample = 'AΩЖ';
  try {
    const { undrawableLetter } = await import('../../render/font.ts');
    const { drawGrid } = await import('../../render/grid.ts');
    const lacking = undrawableLetter(sample);
    if (lacking) throw new Error(`The font lacks ${lacking}`);
    const style = { letters: true, colours: 'normal', size: 72, spacing: 8 } as const;
    drawGrid([score(sample, sample)], style);
  } catch (error) {
    reinstall(error);
  }
  return { verdict: 'ok', text: 'Latin, Greek and Cyrillic letters can be drawn.' };
}

function reinstall(cause: unknown): never {
  const [reason] = (cause as Error).message.split('\n');
  throw new Error(
    `${reason}\nInstall Wordhall again on this machine, with its optional dependencies.`,
    { cause },
  );
}
