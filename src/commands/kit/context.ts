import type { AutocompleteInteraction } from 'discord.js';
import { MessageFlags } from 'discord.js';
import { dayAt } from '../../core/calendar.ts';
import { type WordLanguage, wordLanguageFor } from '../../core/languages/index.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Person } from '../../core/person.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import { personOf } from '../../discord/people.ts';
import { isBotPresent } from '../../discord/permissions.ts';
import type { Answerable } from '../../discord/responder.ts';
import type { Trouble } from '../../discord/router.ts';
import { languageOfLocale, MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Services } from '../../services/services.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { loadPlayer, type Player } from '../../store/players.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';

/** The app as one interaction sees it: who is asking, where, and what they prefer. */
export interface Context extends App {
  readonly interaction: Answerable | AutocompleteInteraction;
  readonly channelId: string;
  readonly person: Person;
  readonly player: Player;
  /** Has the id `NO_SERVER` in DMs, and in servers that the bot is not in. */
  readonly server: Server;
  /** For private replies. */
  readonly t: Messages;
  readonly publicLanguage: InterfaceLanguage;
  /** Of the word, in a private game that names none. */
  readonly gameLanguage: WordLanguage;
  readonly colours: Colours;
  readonly timeZone: string;
  readonly today: number;
}

export async function contextFor(app: App, interaction: Context['interaction']): Promise<Context> {
  const guildId = (isBotPresent(interaction) && interaction.guildId) || NO_SERVER;
  const [player, server] = await Promise.all([
    loadPlayer(app.db, interaction.user.id),
    loadServer(app.db, guildId),
  ]);
  const ofServer = server.language ?? languageOfLocale(interaction.guildLocale);
  const ofPlayer = player.language ?? languageOfLocale(interaction.locale) ?? ofServer ?? 'en';
  const timeZone = timeZoneOf(server, player);
  // `app` goes first, as it may be an earlier context whose settings have just changed. Spreading it
  // would make V8 build a new hidden class for every interaction, which takes ten times as long.
  return Object.assign({}, app, {
    interaction,
    channelId: interaction.channelId ?? '',
    person: personOf(interaction.user, interaction.member),
    player,
    server,
    t: MESSAGES[ofPlayer],
    publicLanguage: ofServer ?? (interaction.inGuild() ? 'en' : ofPlayer),
    gameLanguage: wordLanguageFor(player.language ?? server.language ?? ofPlayer),
    colours: player.colours ?? server.colours ?? 'normal',
    timeZone,
    today: dayAt(app.now(), timeZone),
  });
}

/** Whether the button, select or form came from a message that only this player sees. */
export function isOnPrivateMessage({ interaction }: Context): boolean {
  const message = 'message' in interaction ? interaction.message : null;
  return message?.flags.has(MessageFlags.Ephemeral) ?? false;
}

export function explainTrouble(
  trouble: Trouble,
  interaction: Answerable,
  context?: Context,
): string {
  const t = context?.t ?? MESSAGES[languageOfLocale(interaction.locale) ?? 'en'];
  return t.general.trouble[trouble];
}

/** For public messages that answer no interaction. */
export function serverLanguage(
  { client }: Services,
  { guildId, language }: Pick<Server, 'guildId' | 'language'>,
): InterfaceLanguage {
  return language ?? languageOfLocale(client.guilds.cache.get(guildId)?.preferredLocale) ?? 'en';
}

export function serverMessages(
  services: Services,
  server: Pick<Server, 'guildId' | 'language'>,
): Messages {
  return MESSAGES[serverLanguage(services, server)];
}
