import type { AutocompleteInteraction } from 'discord.js';
import { MessageFlags } from 'discord.js';
import { dayAt } from '../../core/calendar.ts';
import { languageOfLocale } from '../../core/languages/index.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { personOf } from '../../discord/people.ts';
import { isBotPresent } from '../../discord/permissions.ts';
import type { Answerable } from '../../discord/responder.ts';
import type { Trouble } from '../../discord/router.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Actor } from '../../services/players/actor.ts';
import { profileOf } from '../../services/players/index.ts';
import type { Services } from '../../services/services.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import type { Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';

/** The app as one interaction sees it: who is asking, where, and what they prefer. */
export interface Context extends App, Actor {
  readonly interaction: Answerable | AutocompleteInteraction;
  /** For private replies. */
  readonly t: Messages;
}

export async function contextFor(app: App, interaction: Context['interaction']): Promise<Context> {
  const isPresent = isBotPresent(interaction);
  const userId = interaction.user.id;
  const guildId = (isPresent && interaction.guildId) || NO_SERVER;
  const profile = await profileOf(app, {
    userId,
    guildId,
    isDm: isPresent && !interaction.inGuild(),
    appLanguage: languageOfLocale(interaction.locale),
    guildLanguage:
      languageOfLocale(interaction.guildLocale) ?? (interaction.inGuild() ? 'en' : undefined),
  });
  // `app` goes first, as it may be an earlier context whose settings have just changed. Spreading it
  // would make V8 build a new hidden class for every interaction, which takes ten times as long.
  return Object.assign({}, app, profile, {
    interaction,
    worker: app.worker.for({ guildId, userId }),
    requestId: interaction.id,
    channelId: interaction.channelId ?? '',
    person: personOf(interaction.user, interaction.member),
    t: MESSAGES[profile.language],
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

/** Today on the server's clock, which is the same for everyone there. */
export function serverDay({ now }: Pick<Services, 'now'>, server: Server): number {
  return dayAt(now(), timeZoneOf(server));
}

/** Replaces the private message that the control is on, so that a phone's screen does not fill up. */
export function inPlaceIfPrivate(context: Context, view: View): Answer {
  return isOnPrivateMessage(context) ? inPlace(view) : privately(view);
}
