import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationIntegrationType,
  InteractionContextType,
  makeURLSearchParams,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Application } from './application.ts';

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

/** What Discord adds to a command that it has stored. */
const ADDED_BY_DISCORD = new Set([
  'id',
  'application_id',
  'version',
  'default_permission',
  'dm_permission',
  'name_localized',
  'description_localized',
]);

/** Publishes the commands if they differ from what Discord has, and says whether they did. */
export async function registerCommands(
  rest: REST,
  application: Application,
  definitions: readonly Definition[],
): Promise<boolean> {
  const body = application.userInstall ? definitions : definitions.map(forServersOnly);
  const route = Routes.applicationCommands(application.id);
  const query = makeURLSearchParams({ with_localizations: true });
  const current = (await rest.get(route, { query })) as APIApplicationCommand[];
  if (isDeepStrictEqual(comparable(current), comparable(body))) return false;
  await rest.put(route, { body });
  return true;
}

function forServersOnly(definition: Definition): Definition {
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter(
      (context) => context !== InteractionContextType.PrivateChannel,
    ),
  };
}

/** Discord fills in some defaults and leaves out others, so both sides lose theirs. */
function comparable(commands: readonly { name: string }[]): unknown {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  const text = JSON.stringify(sorted, (key, value: unknown) =>
    ADDED_BY_DISCORD.has(key) || (key && isDefault(value)) ? undefined : value,
  );
  return JSON.parse(text);
}

function isDefault(value: unknown): boolean {
  if (value === null || value === false || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}
