import { SnowflakeUtil } from 'discord.js';
import { strengthOf, unlessImported } from '../../core/claims.ts';
import { isCurrent, type Result, rankOf } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import { claimRow, replaceClaims } from '../../store/ledger/claims.ts';
import { withdrawnRanking } from '../../store/ledger/first-scores.ts';
import { saveMessage } from '../../store/ledger/messages.ts';
import { isRuledOut } from '../../store/ledger/rulings.ts';
import { type ClaimRow, resultInSlot } from '../../store/ledger/slots.ts';
import { rememberMember } from '../../store/members.ts';
import { type Db, NO_SERVER } from '../../store/tables.ts';
import type { Entry } from './messages.ts';

// A share is judged before its card is drawn, and recorded only once the card is up.

/** Why a shared result does not count. */
export type Uncounted = 'optedOut' | 'untracked' | 'notCurrent' | 'ruledOut' | 'weaker';

export interface SharedResult extends Result {
  readonly changed?: boolean;
  readonly uncounted?: Uncounted | undefined;
  /** What to record, if anything. */
  readonly claim?: ClaimRow | undefined;
}

export interface SharedCard {
  readonly id: string;
  /** Left out where the bot cannot reach the card. */
  readonly channelId?: string | undefined;
}

export async function judgeShare(
  db: Db,
  { today, ...player }: { guildId: string; userId: string; today: number },
  result: Result,
): Promise<SharedResult> {
  if (!isCurrent(result, today)) return { ...result, uncounted: 'notCurrent' };
  const source = result.game.ownLanguage ? 'played' : 'share';
  const claim = claimRow({ ...player, messageId: '' }, source, result);
  if (await isRuledOut(db, claim)) return { ...result, claim, uncounted: 'ruledOut' };

  const counting = unlessImported(await resultInSlot(db, claim));
  const first = counting?.firstRanking ?? (await withdrawnRanking(db, claim));
  const changed = first !== undefined && first !== rankOf(result);
  if (!counting) return { ...result, claim, changed };
  const lead = strengthOf(counting) - strengthOf(claim);
  const isSame = counting.won === claim.won && counting.score === claim.score;
  if (!isSame && lead > 0) return { ...result, claim, uncounted: 'weaker' };
  // Sharing what was pasted before adds no claim, so that deleting the paste still withdraws it.
  const isRepeat = isSame && lead >= 0 && counting.source !== 'share';
  return { ...result, changed, claim: isRepeat ? undefined : claim };
}

/** The card holds the claims, so deleting it withdraws them. */
export async function enterShare(
  { tx, outdated }: Omit<Entry, 'now'>,
  { guildId, person }: { guildId: string; person: Person },
  { id, channelId }: SharedCard,
  claims: readonly ClaimRow[],
): Promise<void> {
  if (guildId !== NO_SERVER) await rememberMember(tx, guildId, person);
  const sentAt = SnowflakeUtil.timestampFrom(id);
  if (channelId) await saveMessage(tx, { id, guildId, channelId, sentAt });
  const held = claims.map((claim) => ({ ...claim, messageId: id }));
  await replaceClaims(tx, id, held, outdated);
}
