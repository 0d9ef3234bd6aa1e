import { expect, test } from 'vitest';
import { NameIndex } from '../../../src/core/results-file/names.ts';

const index = new NameIndex();
for (const [username, name] of Object.entries({
  ann_s: 'Ann Smith',
  zoe99: '✨Zoë✨',
  sam1: 'Sam',
  sam2: 'SAM',
  sam3: 'Sam Jones',
  fox: '🦊',
  nikos: 'Νίκος',
})) {
  index.add({ id: username, name, username });
}

test.each([
  [
    ['ann smith', 'ZOE', 'ΝΙΚΟΣ', '🦊'],
    ['ann_s', 'zoe99', 'nikos', 'fox'],
  ],
  [
    ['Ann', '@sam2'],
    ['ann_s', 'sam2'],
  ],
  [
    ['Ann', 'Ann Smith'],
    [undefined, 'ann_s'],
  ],
  [
    ['Sam', 'An', '🐻', ''],
    [undefined, undefined, undefined, undefined],
  ],
])('%j are %j', (names, ids) => {
  expect(index.match(names).map((person) => person?.id)).toEqual(ids);
});
