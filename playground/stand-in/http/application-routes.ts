import type { z } from 'zod';
import { parseOrRefuse, Refusal } from '../errors.ts';
import type { Gateway } from '../gateway.ts';
import { type Command, CommandType, commandList } from '../rules/commands.ts';
import { wireApplication } from '../wire.ts';
import type { World } from '../world.ts';
import type { Call, Routes } from './route.ts';

export function applicationRoutes(world: World, gateway: Gateway): Routes {
  function checkApplication({ param }: Call): void {
    if (param('application_id') !== world.bot.id) throw new Refusal('missingAccess');
  }

  function wireCommands(withLocalizations: boolean): unknown {
    const commands = world.commands.map((command) => ({
      name_localizations: null,
      description_localizations: null,
      default_permission: true,
      ...command,
      application_id: world.bot.id,
      version: command.id,
    }));
    return commands.map((command) => asReturned(command, withLocalizations));
  }

  return {
    '/gateway/bot': { GET: () => gateway.describe() },
    '/applications/@me': { GET: () => wireApplication(world) },
    '/applications/{application_id}/commands': {
      GET(call) {
        checkApplication(call);
        return wireCommands(call.query.with_localizations === 'true');
      },
      PUT(call) {
        checkApplication(call);
        const commands = parseOrRefuse(commandList, call.body).map((c) => withDefaults(world, c));
        if (hasEntryPoint(world.commands) && !hasEntryPoint(commands)) {
          throw new Refusal('entryPointRemoved');
        }
        world.commands = commands;
        return wireCommands(true);
      },
    },
  };
}

/** A command keeps its id, and by default can be installed in every way that the portal allows. */
export function withDefaults(world: World, command: z.infer<typeof commandList>[number]): Command {
  const old = world.commands.find(
    ({ name, type }) => name === command.name && type === command.type,
  );
  return {
    ...command,
    id: old?.id ?? world.nextId(),
    integration_types: command.integration_types ?? (world.settings.userInstall ? [0, 1] : [0]),
  };
}

function hasEntryPoint(commands: readonly Command[]): boolean {
  return commands.some(({ type }) => type === CommandType.EntryPoint);
}

/** Discord drops empty lists, which a bot that compares definitions has to allow for. */
function asReturned(part: object, withLocalizations: boolean): object {
  const returned: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(part)) {
    if (!withLocalizations && key.endsWith('_localizations')) continue;
    if (!Array.isArray(value)) returned[key] = value;
    else if (value.length > 0) {
      returned[key] = value.map((item) =>
        typeof item === 'object' ? asReturned(item, withLocalizations) : item,
      );
    }
  }
  return returned;
}
