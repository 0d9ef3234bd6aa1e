import type { APIApplicationCommandBasicOption, Message } from 'discord.js';
import { type Answer, privately } from '../../discord/answer.ts';
import type { CustomId, Part } from '../../discord/custom-id.ts';
import type { Traits } from '../../discord/routes.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { Context } from './context.ts';
import type { Handler, Text } from './feature.ts';
import { described } from './localised.ts';
import type { Option } from './option-types.ts';

// Each function here turns a typed declaration into a handler that the router can run.

export type Reply = Answer | Promise<Answer>;

export type Arguments<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends Option<infer Value> ? Value : never;
};

interface CommandDeclaration<Options> extends Traits<Context> {
  /** With its subcommand, as in `wordle grid`. */
  readonly name: string;
  readonly description: Text;
  /** An option declared as `recapHour` is `recap-hour` to a player. */
  readonly options?: Options;
  run(context: Context, args: Arguments<Options>): Reply;
}

export function command<Options extends Record<string, Option<unknown>>>({
  options: declared,
  run,
  ...rest
}: CommandDeclaration<Options>): Handler {
  const options = Object.entries(declared ?? {}).map(([key, option]) => ({
    ...option,
    key,
    name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  }));
  return {
    ...rest,
    kind: 'command',
    options: options.map(
      ({ name, description, data }) =>
        ({ ...data, ...described(name, description) }) as APIApplicationCommandBasicOption,
    ),
    suggestionsFor: async (context, name, others) =>
      options.find((option) => option.name === name)?.suggest?.(context, '', others) ?? [],
    suggest(context, given) {
      const { name, value } = given.getFocused(true);
      return options.find((option) => option.name === name)?.suggest?.(context, value, given) ?? [];
    },
    run(context, given) {
      const reason = options
        .map(({ name, refusal }) => refusal?.(given, name, context))
        .find(Boolean);
      if (reason) return privately(reason);
      const args = options.map(({ key, name, read }) => [key, read(given, name, context)]);
      return run(context, Object.fromEntries(args));
    },
  };
}

/** An entry in the Apps menu of a message. */
export function messageCommand(
  declaration: Traits<Context> & { label: Text; run(context: Context, message: Message): Reply },
): Handler {
  return { ...declaration, kind: 'menu', name: declaration.label(MESSAGES.en) };
}

export function onButton<Target>(
  id: CustomId<Target>,
  { run, ...traits }: Traits<Context> & { run(context: Context, target: Target): Reply },
): Handler {
  return {
    ...traits,
    kind: 'button',
    name: id.action,
    run(context, text) {
      const target = id.read(text);
      return target ? run(context, target) : unknownControl(context);
    },
  };
}

export function onSelect<Target, Value>(
  id: CustomId<Target>,
  readChoice: Part<Value>,
  {
    run,
    ...traits
  }: Traits<Context> & { run(context: Context, target: Target, choice: Value): Reply },
): Handler {
  return {
    ...traits,
    kind: 'select',
    name: id.action,
    run(context, input) {
      const [target, choice] = [id.read(input.target), readChoice(input.value)];
      return target && choice ? run(context, target, choice.value) : unknownControl(context);
    },
  };
}

export function unknownControl({ t }: Context): Answer {
  return privately(t.general.trouble.unknown);
}
