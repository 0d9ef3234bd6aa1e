import type {
  Attachment,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Message,
  User,
} from 'discord.js';
import type { Answer } from './answer.ts';
import type { Choice } from './controls.ts';
import { type Action, parseCustomId } from './custom-id.ts';
import { fieldValue } from './forms.ts';
import type { Member } from './people.ts';
import type { Answerable } from './responder.ts';

/** What a command is given: by Discord, or by a button or a form that runs it. */
export interface Options {
  get(name: string): { readonly value?: string | number | boolean | undefined } | null;
  getString(name: string): string | null;
  getInteger(name: string): number | null;
  getBoolean(name: string): boolean | null;
  getUser(name: string): User | null;
  getMember(name: string): Member | null;
  getChannel(name: string): { readonly id: string } | null;
  getRole(name: string): { readonly id: string } | null;
  getAttachment(name: string): Attachment | null;
}

export interface Submission {
  readonly target: string;
  field(name: string): string;
}

/** Gives the reason why a handler may not run, in words for the player, or else nothing. */
export type Precondition<Context> = (
  context: Context,
) => string | undefined | Promise<string | undefined>;

/** How the router treats a handler. */
export interface Traits<Context> {
  /** Checked in order before the handler runs. */
  readonly requires?: readonly Precondition<Context>[];
  /** Runs after the channel's earlier moves, in order of arrival. It must not wait on Discord. */
  readonly ordered?: boolean;
  /** Whether it usually answers in public, which has to be known in order to defer. */
  readonly public?: boolean;
  /** How many uses it counts as toward the flood limit. */
  readonly weight?: number;
}

interface Handler<Context, Input> extends Traits<Context> {
  run(context: Context, input: Input): Answer | Promise<Answer>;
}

export interface CommandRoute<Context> extends Handler<Context, Options> {
  readonly kind: 'command';
  /** With its subcommand, as in `wordle grid`. */
  readonly name: string;
  suggest?(
    context: Context,
    options: AutocompleteInteraction['options'],
  ): readonly Choice[] | Promise<readonly Choice[]>;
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
  /** Words a refusal so that what was typed is not lost. */
  refuse?(context: Context, submission: Submission, reason: string): Answer;
}

export interface SelectRoute<Context> extends Handler<Context, { target: string; value: string }> {
  readonly kind: 'select';
  readonly name: Action;
}

export type Route<Context> =
  | CommandRoute<Context>
  | MenuRoute<Context>
  | ButtonRoute<Context>
  | SelectRoute<Context>
  | FormRoute<Context>;

/** A route together with its input from one interaction. */
export interface Match<Context> {
  readonly route: Route<Context>;
  run(context: Context): Answer | Promise<Answer>;
  refuse?(context: Context, reason: string): Answer | undefined;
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
  if (interaction.isAnySelectMenu()) {
    const route = find(routes, 'select', action);
    const [value = ''] = interaction.values;
    return route && { route, run: (context) => route.run(context, { target, value }) };
  }
  const route = find(routes, 'form', action);
  const submission = { target, field: (name: string) => fieldValue(interaction, name) };
  return (
    route && {
      route,
      run: (context) => route.run(context, submission),
      refuse: (context, reason) => route.refuse?.(context, submission, reason),
    }
  );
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
