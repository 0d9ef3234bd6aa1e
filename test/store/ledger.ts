import { BUILT_IN, guessingResult } from '../../src/core/dailies/index.ts';
import { claimRow, replaceClaims } from '../../src/store/ledger/claims.ts';
import { addMarks } from '../../src/store/ledger/marks.ts';
import { saveMessage } from '../../src/store/ledger/messages.ts';
import { closeHistory, oweReading } from '../../src/store/ledger/readings.ts';
import { addRuling } from '../../src/store/ledger/rulings.ts';

export const nothingOutdated = () => ({ messageIds: new Set(), days: new Set() });

/** Stores one claim, as all that its message holds. Give `guesses`, or a whole `result`. */
export function storeClaim(db, { guildId, userId, messageId, source = 'paste', ...puzzle }) {
  const rows = [['absent', 'present', 'correct', 'absent', 'absent'], Array(5).fill('correct')];
  const result =
    puzzle.result ??
    guessingResult({ guesses: 3, rows, ...puzzle, game: BUILT_IN.get(puzzle.game ?? 'wordle') });
  const claim = claimRow({ guildId, userId, messageId }, source, result);
  return replaceClaims(db, messageId, [claim], nothingOutdated());
}

export function withdrawClaims(db, messageId) {
  return replaceClaims(db, messageId, [], nothingOutdated());
}

/** A row in each of the ledger's tables. Its message ids end in `tag`. */
export async function fillLedger(db, { guildId, userId, day }, tag) {
  const place = { guildId, userId };
  await saveMessage(db, { id: `paste-${tag}`, guildId, channelId: `channel-${tag}`, sentAt: 1 });
  await storeClaim(db, { ...place, day, messageId: `paste-${tag}` });
  await storeClaim(db, { ...place, day: day - 1, messageId: `deleted-${tag}` });
  await withdrawClaims(db, `deleted-${tag}`);
  await addRuling(db, { ...place, game: 'wordle', day: day - 2 });
  await addMarks(db, [{ guildId, follower: 'sample', subject: `paste-${tag}` }], 1);
  await oweReading(db, { guildId, since: 1 });
  await closeHistory(db, guildId, 1);
}
