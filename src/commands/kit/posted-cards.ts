import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { MINUTE } from '../../core/calendar.ts';
import { hasCode } from '../../discord/errors.ts';
import { isBotPresent } from '../../discord/permissions.ts';
import {
  addStandingMessage,
  changeStandingMessage,
  dropStandingMessage,
  findStandingMessage,
  type StandingMessage,
} from '../../store/standing-messages.ts';
import type { Context } from './context.ts';

// Cards that answer an interaction. Each gets a row, so that it goes with its player's data.

/** A card that is not up by then has failed, and may be asked for again. */
const POSTED_WITHIN_MS = MINUTE;

/** Notes a card that is up. Given a paste, the card follows it from here on. */
export async function noteCard(
  context: Context,
  id: string,
  shown: { userId: string; pasteId?: string },
): Promise<void> {
  if (!isBotPresent(context.interaction)) return;
  await addStandingMessage(context.db, { ...cardIn(context), ...shown, id, messageId: id });
}

/**
 * For a card of which a channel gets one at a time. Gives what to call once it is up, or undefined
 * if the channel already has the card with this key. The channel is this one, or `elsewhere`.
 */
export async function reserveCard(
  context: Context,
  key: string,
  elsewhere?: Pick<StandingMessage, 'guildId' | 'channelId'>,
): Promise<((messageId: string) => void) | undefined> {
  const { db, interaction, now, tasks } = context;
  const card = { ...cardIn(context), ...elsewhere };
  const id = `share:${card.channelId}:${key}`;
  const earlier = await findStandingMessage(db, id);
  if (earlier && (await isDeleted(context, earlier))) await dropStandingMessage(db, earlier);
  const reserved = { id, userId: interaction.user.id, changesAt: now() + POSTED_WITHIN_MS };
  if (!(await addStandingMessage(db, { ...card, ...reserved }))) return undefined;
  return (postedId) => {
    const messageId = elsewhere || isBotPresent(interaction) ? postedId : null;
    tasks.start('card', () => changeStandingMessage(db, id, { messageId, changesAt: null }));
  };
}

function cardIn({
  server,
  channelId,
  colours,
}: Context): Pick<StandingMessage, 'kind' | 'guildId' | 'channelId' | 'colours'> {
  return { kind: 'card', guildId: server.guildId, channelId, colours };
}

async function isDeleted(
  { rest }: Context,
  { channelId, messageId }: StandingMessage,
): Promise<boolean> {
  if (!messageId) return false;
  return rest.get(Routes.channelMessage(channelId, messageId)).then(
    () => false,
    (error: unknown) => hasCode(error, RESTJSONErrorCodes.UnknownMessage),
  );
}
