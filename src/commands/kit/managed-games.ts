import { DAY } from '../../core/calendar.ts';
import { LONGEST_NAME, safeName } from '../../core/teaching/names.ts';
import type { Field } from '../../discord/forms.ts';
import { mayRead } from '../../discord/permissions.ts';
import {
  type GameRefusal,
  MOST_ADDED_FORMS,
  MOST_TAUGHT_GAMES,
  type Recount,
} from '../../services/results/game-management.ts';
import { channelsWithResults } from '../../store/ledger/messages.ts';
import type { Context } from './context.ts';
import { offends } from './screen.ts';

// What teaching a game and managing one have in common.

const RECENT_MS = 30 * DAY;
const MOST_CHANNELS = 5;

/** The tracked channels where the group pastes and that the asker may read, `first` first. */
export async function pasteChannels(
  context: Context,
  first = context.channelId,
): Promise<string[]> {
  const { db, interaction, now, results, server } = context;
  const held = await channelsWithResults(db, server.guildId, now() - RECENT_MS);
  const busiest = held.sort((a, b) => b.count - a.count).map(({ channelId }) => channelId);
  const channelIds: string[] = [];
  for (const id of new Set([first, server.trackingChannelId ?? first, ...busiest])) {
    if (channelIds.length === MOST_CHANNELS) break;
    if (mayRead(interaction, id) && (await results.isTracked(server, id))) channelIds.push(id);
  }
  return channelIds;
}

export async function recountFor(context: Context, first?: string): Promise<Recount> {
  return { requestId: context.requestId, channelIds: await pasteChannels(context, first) };
}

export function nameField({ t }: Context, description?: string): Field {
  return { label: t.games.nameLabel, description, maxLength: LONGEST_NAME };
}

export function readName(
  { publicLanguage, server, t }: Context,
  typed: string,
): { readonly name: string } | { readonly refusal: string } {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (name === '' || safeName(name) !== name) return { refusal: t.games.badName };
  return offends(server, publicLanguage, name) ? { refusal: t.general.offensive } : { name };
}

export function explainRefusal({ t }: Context, refusal: GameRefusal): string {
  return {
    gone: t.games.gone,
    'name-taken': t.games.nameTaken,
    'too-many-games': t.games.tooManyGames(MOST_TAUGHT_GAMES),
    'too-many-forms': t.games.tooManyForms(MOST_ADDED_FORMS),
  }[refusal];
}
