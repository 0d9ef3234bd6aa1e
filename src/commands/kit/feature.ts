import type { APIApplicationCommandBasicOption } from 'discord.js';
import type { ChatListener } from '../../discord/chat.ts';
import type { Choice } from '../../discord/controls.ts';
import type {
  ButtonRoute,
  CommandRoute,
  FormRoute,
  MenuRoute,
  Options,
  SelectRoute,
} from '../../discord/routes.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import type { Context } from './context.ts';

export const TICK_PAUSE_MS = 1000;

/** A sentence, in whichever language it is asked for. */
export type Text = (t: Messages) => string;

export interface Command extends CommandRoute<Context> {
  readonly description: Text;
  readonly options: readonly APIApplicationCommandBasicOption[];
  /** What an option suggests before anything is typed. */
  suggestionsFor(context: Context, option: string, others: Options): Promise<readonly Choice[]>;
}

export interface Menu extends MenuRoute<Context> {
  readonly label: Text;
}

export type Handler =
  Command | Menu | ButtonRoute<Context> | SelectRoute<Context> | FormRoute<Context>;

export interface Feature {
  readonly handlers?: readonly Handler[];
  /** For a game with a public board. */
  readonly mode?: RoundMode<App>;
  /** Hears every message that the bot can see, so it has to be cheap. */
  readonly chat?: ChatListener<App>;
  /** Runs once, before login. */
  prepare?(app: App): void | Promise<void>;
  /** Runs about once a second from login on. It hands what has come due to `app.runner`. */
  tick?(app: App): Promise<void>;
}
