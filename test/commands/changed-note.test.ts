import { expect, test } from 'vitest';
import { changedNote } from '../../src/commands/views/changed-note.ts';
import { BUILT_IN } from '../../src/core/dailies/index.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';

/** A Wednesday: Wordle 2090. */
const TODAY = 20_887;

test.each([
  [[], undefined, ''],
  [[10], undefined, ''],
  [[9, 0], undefined, '-# ✏️ Changed: Wordle 2,090 · Wordle 2,081'],
  [[4, 3, 2, 1], 'Bob', '-# ✏️ Changed (Bob): Wordle 2,089 · Wordle 2,088 · Wordle 2,087 · 1 more'],
])('of two weeks, the scores changed %j days ago are named', (daysAgo, owner, note) => {
  const results = Array.from({ length: 20 }, (_, ago) => ({
    game: BUILT_IN.get('wordle'),
    day: TODAY - ago,
    changed: daysAgo.includes(ago),
  }));
  expect(changedNote(MESSAGES.en, { today: TODAY, weeks: 2 }, results, owner)).toBe(note);
});

test('French has its no-break space before a colon that joins two texts', () => {
  const results = [{ game: BUILT_IN.get('wordle'), day: TODAY, changed: true }];
  expect(changedNote(MESSAGES.fr, { today: TODAY, weeks: 2 }, results)).toContain('\u00a0: Wordle');
});
