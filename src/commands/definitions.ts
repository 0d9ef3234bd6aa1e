import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Definition } from '../discord/registration.ts';
import type { Command, Handler, Menu } from './kit/feature.ts';
import { described, translations } from './kit/localised.ts';
import { byManager } from './kit/preconditions.ts';

const PARENTS = ['wordle', 'hangman', 'results', 'season', 'words'] as const;

const ANYWHERE = {
  integration_types: [
    ApplicationIntegrationType.GuildInstall,
    ApplicationIntegrationType.UserInstall,
  ],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
};

const FOR_MANAGERS = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

/** What to register with Discord, from the same handlers that the router runs. */
export function definitionsOf(handlers: readonly Handler[]): Definition[] {
  const commands = handlers.filter((handler) => handler.kind === 'command');
  return [
    ...PARENTS.flatMap((parent) => {
      const subcommands = commands.filter(({ name }) => name.startsWith(`${parent} `));
      return subcommands.length > 0 ? parentDefinition(parent, subcommands) : [];
    }),
    ...commands.filter(({ name }) => !name.includes(' ')).map(commandDefinition),
    ...handlers.filter((handler) => handler.kind === 'menu').map(menuDefinition),
  ];
}

function parentDefinition(
  parent: (typeof PARENTS)[number],
  commands: readonly Command[],
): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    ...described(parent, (t) => t.commands[parent]),
    ...audienceOf(commands),
    options: commands.map(({ name, description, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      ...described(name.slice(parent.length + 1), description),
      options: [...options],
    })),
  };
}

function commandDefinition(command: Command): Definition {
  const { name, description, options } = command;
  return {
    type: ApplicationCommandType.ChatInput,
    ...described(name, description),
    ...audienceOf([command]),
    options: [...options],
  };
}

/** Discord hides a command from those who could not run any part of it. */
function audienceOf(commands: readonly (Command | Menu)[]): typeof ANYWHERE {
  return commands.every(({ requires }) => requires?.includes(byManager)) ? FOR_MANAGERS : ANYWHERE;
}

function menuDefinition(menu: Menu): Definition {
  const { name, label } = menu;
  const name_localizations = translations(label);
  return { type: ApplicationCommandType.Message, name, name_localizations, ...audienceOf([menu]) };
}
