import { DiscordAPIError, type REST } from 'discord.js';
import { type Application, fetchApplication } from '../../discord/application.ts';
import { type Credentials, createRest } from '../../discord/rest.ts';
import { SetupProblem } from '../problems.ts';
import type { Config } from './config.ts';

const TOKEN_STEPS = `
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy the token.
  3. On the same page, turn on Message Content Intent, so that players can guess by typing.
  4. Under Installation, add the scope "bot" to Guild Install.
  5. Put DISCORD_TOKEN=<the token> in a file named .env here, or in the environment.
  6. Start Wordhall again, and open the invite link that it prints.

To try Wordhall without a token, run "npm run demo" or "wordhall demo".`;

export const INTENT_ADVICE =
  'The Message Content intent is off, so typed guesses and pasted results go unseen in servers; buttons and commands work. To turn it on, open the developer portal, choose Bot, switch on Message Content Intent and restart.';

export const ENDPOINT_ADVICE =
  'An Interactions Endpoint URL is set, so Discord sends every command and button there and none to Wordhall. In the developer portal, choose General Information and clear that field.';

export interface SignedIn {
  readonly credentials: Credentials;
  readonly rest: REST;
  readonly application: Application;
}

/** Tries the token over HTTP, which spends none of the day's logins. */
export async function signIn({ token, apiUrl, cdnUrl }: Config): Promise<SignedIn> {
  if (!token) throw new SetupProblem(`DISCORD_TOKEN is not set.\n${TOKEN_STEPS}`);
  if (!/^[!-~]+$/.test(token)) {
    throw new SetupProblem(`DISCORD_TOKEN holds characters that no token has.\n${TOKEN_STEPS}`);
  }
  const credentials = { token, apiUrl, cdnUrl };
  const rest = createRest(credentials);
  try {
    return { credentials, rest, application: await fetchApplication(rest) };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new SetupProblem(`Discord does not accept DISCORD_TOKEN.\n${TOKEN_STEPS}`);
    }
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupProblem(
      `Cannot reach Discord at ${rest.options.api} (${message || code}). Check the network${apiUrl ? ' and DISCORD_API_URL' : ''}.`,
    );
  }
}
