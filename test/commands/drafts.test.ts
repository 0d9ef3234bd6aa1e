import { expect, test } from 'vitest';
import { draftStore } from '../../src/commands/kit/drafts.ts';

const asker = (guildId, id) => ({ server: { guildId }, person: { id } });
const ann = asker('home', 'ann');

test('a draft is found only by its maker, in their server, until they drop it', () => {
  const drafts = draftStore({ max: 10 });
  drafts.keep(ann, { id: 'a' });
  for (const other of [asker('home', 'bob'), asker('away', 'ann')]) {
    expect(drafts.find(other, 'a')).toBeUndefined();
    drafts.drop(other, 'a');
  }
  expect(drafts.find(ann, 'a')).toEqual({ id: 'a' });
  drafts.drop(ann, 'a');
  expect(drafts.find(ann, 'a')).toBeUndefined();
});

test.each([{ max: 2 }, { maxSize: 20, sizeCalculation: () => 10 }])(
  'with the room %j, the draft that was used longest ago gives way',
  (room) => {
    const drafts = draftStore(room);
    for (const id of 'ab') drafts.keep(ann, { id });
    drafts.find(ann, 'a');
    drafts.keep(ann, { id: 'c' });
    expect([...'abc'].filter((id) => drafts.find(ann, id))).toEqual(['a', 'c']);
  },
);
