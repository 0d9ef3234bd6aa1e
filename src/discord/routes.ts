import type {
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Message,
} from 'discord.js';
import type { Answer } from './answer.ts';
import { type Action, parseCustomId } from './components.ts';
import type { Answerable } from './responder.ts';

export type Options = ChatInputCommandInteraction['options'];

export interface Submission {
  readonly target: string;
  field(name: string): string;
}

interface Handler<Context, Input> {
  /** Runs after the channel's earlier moves, in order of arrival. It must not wait on Discord. */
  readonly ordered?: boolean;
  /** Whether it usually answers in public, which has to be known in order to defer. */
  readonly public?: boolean;
  /** How many uses it counts as toward the flood limit. */
  readonly weight?: number;
  run(context: Context, input: Input): Answer | Promise<Answer>;
}

export interface CommandRoute<Context> extends Handler<Context, Options> {
  readonly kind: 'command';
  /** With its subcommand, as in `wordle grid`. */
  readonly name: string;
  suggest?(typed: string): ApplicationCommandOptionChoiceData<string>[];
}

export interface MenuRoute<Context> extends Handler<Context, Message> {
  readonly kind: 'menu';
  readonly name: string;
}

export interface ButtonRoute<Context> extends Handler<Context, string> {
  readonly kind: 'button';
  readonly name: Action;
}

export interface FormRoute<Context> extends Handler<Context, Submission> {
  readonly kind: 'form';
  readonly name: Action;
}

export type Route<Context> =
  CommandRoute<Context> | MenuRoute<Context> | ButtonRoute<Context> | FormRoute<Context>;

/** A route together with its input from one interaction. */
export interface Match<Context> {
  readonly route: Route<Context>;
  run(context: Context): Answer | Promise<Answer>;
}

export function match<Context>(
  routes: readonly Route<Context>[],
  interaction: Answerable,
): Match<Context> | undefined {
  if (interaction.isChatInputCommand()) {
    const route = commandRoute(routes, interaction);
    return route && { route, run: (context) => route.run(context, interaction.options) };
  }
  if (interaction.isMessageContextMenuCommand()) {
    const route = find(routes, 'menu', interaction.commandName);
    return route && { route, run: (context) => route.run(context, interaction.targetMessage) };
  }
  const { action, target } = parseCustomId(interaction.customId);
  if (interaction.isButton()) {
    const route = find(routes, 'button', action);
    return route && { route, run: (context) => route.run(context, target) };
  }
  const route = find(routes, 'form', action);
  const { fields } = interaction;
  const field = (name: string): string =>
    (fields.fields.has(name) && fields.getTextInputValue(name)) || '';
  return route && { route, run: (context) => route.run(context, { target, field }) };
}

export function commandRoute<Context>(
  routes: readonly Route<Context>[],
  { commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction,
): CommandRoute<Context> | undefined {
  const subcommand = options.getSubcommand(false);
  return find(routes, 'command', subcommand ? `${commandName} ${subcommand}` : commandName);
}

function find<Context, Kind extends Route<Context>['kind']>(
  routes: readonly Route<Context>[],
  kind: Kind,
  name: string,
): Extract<Route<Context>, { kind: Kind }> | undefined {
  return routes.find(
    (route): route is Extract<Route<Context>, { kind: Kind }> =>
      route.kind === kind && route.name === name,
  );
}
