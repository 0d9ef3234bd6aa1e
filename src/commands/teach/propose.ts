import { channelMention, SnowflakeUtil } from 'discord.js';
import { dayAt } from '../../core/calendar.ts';
import { MOST_TAUGHT_GAMES } from '../../services/results/game-management.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { findMembers } from '../../store/members.ts';
import { loadPlayer } from '../../store/players.ts';
import type { Context } from '../kit/context.ts';
import { explainRefusal } from '../kit/managed-games.ts';
import { type Said, saidIn } from '../kit/untracked-games.ts';
import type { Draft } from './draft.ts';
import { messagesFrom, recentMessages } from './history.ts';

const RECENT_PAGES = 3;
/** With its controls, a preview of so many more fits on a phone's screen. */
const OTHERS_SHOWN = 4;

/** The draft that a paste leads to, or the reason why there is none. */
export async function draftFrom(
  context: Context,
  given: Omit<Said, 'sentDay'>,
  name?: string,
): Promise<Draft | string> {
  const { catalogues, db, requestId, results, server, t, worker } = context;
  if (!(await results.isTracked(server, given.channelId))) {
    const { tracking, trackingChannelId } = server;
    return tracking && trackingChannelId
      ? t.teach.onlyIn(channelMention(trackingChannelId))
      : t.teach.trackingOff;
  }
  const zone = timeZoneOf(server, await loadPlayer(db, given.person.id));
  const paste = { ...given, sentDay: dayAt(SnowflakeUtil.timestampFrom(given.id), zone) };
  const history = await historyAround(context, paste);
  const { own } = catalogues.of(server.guildId);
  const proposal = await worker.teach('propose', own, paste, history, name);
  if (!proposal.ok) {
    return 'name' in proposal
      ? t.teach[proposal.code](proposal.name)
      : t.teach.refusals[proposal.code];
  }
  if (!proposal.gameId && (own.taught?.length ?? 0) >= MOST_TAUGHT_GAMES) {
    return explainRefusal(context, 'too-many-games');
  }

  const others = proposal.similar.slice(0, OTHERS_SHOWN).flatMap((index) => history[index] ?? []);
  // Old messages come without their authors' nicknames.
  const known = await findMembers(
    db,
    server.guildId,
    [paste, ...others].map((said) => said.person.id),
  );
  const named = (said: Said): Said => ({
    ...said,
    person: known.get(said.person.id) ?? said.person,
  });
  const [candidate] = proposal.candidates;
  return {
    id: requestId,
    paste: named(paste),
    others: others.map(named),
    proposal,
    candidate,
    lowerWins: candidate.lowerWins,
  };
}

/** The channel's last messages, and those before a paste that is older than all of them. */
async function historyAround(context: Context, paste: Said): Promise<Said[]> {
  const recent = await recentMessages(context, paste.channelId, RECENT_PAGES);
  const isRecent = recent.some(({ id }) => id === paste.id);
  const messages = isRecent ? recent : [...recent, ...(await messagesFrom(context, paste))];
  return saidIn(messages, context.server).filter(({ id }) => id !== paste.id);
}
