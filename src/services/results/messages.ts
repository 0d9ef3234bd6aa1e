import { HOUR } from '../../core/calendar.ts';
import { type PostedRecap, recapDays } from '../../core/recap-days.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { claimRow, claimsOfMessage, replaceClaims } from '../../store/ledger/claims.ts';
import { backdate, markAsChanged } from '../../store/ledger/first-scores.ts';
import {
  activityRecapsIn,
  changeMessage,
  findMessage,
  saveMessage,
} from '../../store/ledger/messages.ts';
import type { ClaimRow, Outdated } from '../../store/ledger/slots.ts';
import { rememberMember } from '../../store/members.ts';
import { type Db, flag, NO_SERVER } from '../../store/tables.ts';
import type { Reading } from './reader.ts';

// How a chat message becomes claims. Live reading, catch-up and import all come through here.

/** The reaction on a message whose claims count. */
export const CHECK_MARK = '✅';

/** A result that is edited into a message any later counts as changed. */
const SLIP_MENDED_WITHIN_MS = HOUR;

/** A change to the ledger that is under way. */
export interface Entry {
  readonly tx: Db;
  readonly outdated: Outdated;
  readonly now: number;
}

/** Replaces a message's claims with those of its present text. */
export async function enterMessage(
  entry: Entry,
  message: ChatMessage,
  { statements, unidentified = [], recap }: Reading,
  { live }: { live: boolean },
): Promise<void> {
  const { tx, outdated, now } = entry;
  const { id, channelId, sentAt } = message;
  const guildId = message.guildId ?? NO_SERVER;
  const known = await findMessage(tx, id);
  const stored = await claimsOfMessage(tx, id);
  if (known ? known.deleted : statements.length + stored.length === 0 && !recap) return;

  const day =
    recap || known?.recapLocalTime
      ? await redateRecaps(entry, channelId, id, recap && { id, ...recap })
      : undefined;
  const earlier = stored.map((claim) => ({ ...claim, day: day ?? claim.day }));
  // Someone whom a recap named keeps their result, also after they have changed their name.
  const claims = earlier.filter(
    ({ userId, score }) =>
      unidentified.includes(score) && !statements.some(({ person }) => person.id === userId),
  );
  const isLateEdit = (message.editedAt ?? sentAt) - sentAt > SLIP_MENDED_WITHIN_MS;
  for (const { person, result, mayBeNew } of statements) {
    const source = result.game.ownLanguage ? 'played' : recap ? 'activity' : 'paste';
    const place = { guildId, userId: person.id, messageId: id };
    const claim = claimRow(place, source, { ...result, day: day ?? result.day });
    const isNew = !earlier.some((old) => isSameSlot(old, claim));
    if (isNew && !mayBeNew) continue;
    if (isNew && isLateEdit && source === 'paste') await markAsChanged(tx, claim);
    claims.push(claim);
    if (mayBeNew && guildId !== NO_SERVER)
      await rememberMember(tx, guildId, person, { keepKnownNames: !live });
  }

  if (!known && claims.length + stored.length === 0 && !recap) return;

  // Only a channel's history tells of reactions. Without a row, claims are the sign of one.
  const seen = live ? undefined : flag(message.ownReactions.includes(CHECK_MARK));
  const ticked = seen ?? (known ? undefined : flag(stored.length > 0));
  await saveMessage(tx, {
    id,
    guildId,
    channelId,
    sentAt,
    editedAt: message.editedAt ?? null,
    live: flag(live),
    ticked,
    recapStreak: recap?.streak ?? null,
    recapLocalTime: recap?.localTime ?? null,
    emptiedAt: claims.length > 0 || recap ? null : now,
  });
  if (known && known.ticked !== (ticked ?? known.ticked)) outdated.messageIds.add(id);
  // A catch-up may come across a message just before its event does. It is a new paste all the same.
  if (live && known?.live === 0 && !message.editedAt) {
    await changeMessage(tx, id, { live: 1 });
    outdated.messageIds.add(id);
  }
  if (!known && !live) for (const claim of claims) await backdate(tx, claim, outdated);
  await replaceClaims(tx, id, claims, outdated);
}

/** The message's row stays for a while, so that followers can clear up after it. */
export async function withdrawMessage(entry: Entry, id: string): Promise<void> {
  const { tx, outdated, now } = entry;
  const message = await findMessage(tx, id);
  await replaceClaims(tx, id, [], outdated);
  if (message?.recapLocalTime) await redateRecaps(entry, message.channelId, id);
  await changeMessage(tx, id, { deleted: 1, recapLocalTime: null, emptiedAt: now });
  outdated.messageIds.add(id);
}

/**
 * A recap that comes, changes or goes can show that others of its streak are about another day.
 * This moves their claims, and gives the day of the recap itself.
 */
async function redateRecaps(
  { tx, outdated }: Entry,
  channelId: string,
  id: string,
  recap?: PostedRecap,
): Promise<number | undefined> {
  const stored = await activityRecapsIn(tx, channelId);
  const others = stored.filter((other) => other.id !== id);
  const [before, after] = [recapDays(stored), recapDays(recap ? [...others, recap] : others)];
  for (const other of others) {
    const day = after.get(other.id);
    if (day === undefined || day === before.get(other.id)) continue;
    const moved = (await claimsOfMessage(tx, other.id)).map((claim) => ({ ...claim, day }));
    await replaceClaims(tx, other.id, moved, outdated);
  }
  return after.get(id);
}

function isSameSlot(a: ClaimRow, b: ClaimRow): boolean {
  return a.userId === b.userId && a.game === b.game && a.day === b.day;
}
