import { expect, test } from 'vitest';
import { saveDelivery } from '../../src/store/delivery.ts';
import { deletePerson } from '../../src/store/personal-data.ts';
import {
  addStandingMessage,
  dayMessage,
  dropStandingMessage,
  findStandingMessage,
  outdateShowing,
} from '../../src/store/standing-messages.ts';
import { freshDatabase } from '../support/database.ts';
import { storeClaim } from './ledger.ts';

const PLACE = { guildId: '1', channelId: '2' };
const CARD = { ...PLACE, id: 'card', kind: 'card', pasteId: '3' };

async function outdate(db, { messageIds, days, turnedDay }, guildId = PLACE.guildId) {
  const outdated = { messageIds: new Set(messageIds), days: new Set(days), turnedDay };
  return (await outdateShowing(db, guildId, outdated, 2000)).map(({ kind }) => kind).sort();
}

test.each([
  [{ messageIds: ['3'] }, ['card']],
  [{ messageIds: ['4'] }, []],
  [{ days: [13] }, []],
  [{ days: [14] }, ['recap']],
  [{ days: [21] }, ['board']],
  [{ days: [13, 22] }, []],
  [{ days: [20, 21] }, ['board', 'recap']],
  [{ days: [13], turnedDay: 13 }, ['board', 'recap']],
])('a change to %j outdates %j, in its own server alone', async (change, kinds) => {
  const db = await freshDatabase();
  await addStandingMessage(db, CARD);
  await addStandingMessage(db, dayMessage({ ...PLACE, kind: 'board', day: 21 }));
  await addStandingMessage(db, {
    ...dayMessage({ ...PLACE, kind: 'recap', day: 20 }),
    firstDay: 14,
  });
  expect(await outdate(db, { ...change, messageIds: [] }, 'other')).toEqual([]);
  expect(await outdate(db, change)).toEqual(kinds);
});

test('a message that is outdated while it is being taken down stays outdated', async () => {
  const db = await freshDatabase();
  await addStandingMessage(db, { ...CARD, messageId: '4', redrawAt: 1000 });
  const loaded = await findStandingMessage(db, CARD.id);
  await outdate(db, { messageIds: [CARD.pasteId] });

  await saveDelivery(db, 'standingMessages', loaded, {
    messageId: null,
    posting: 0,
    redrawAt: null,
  });
  await dropStandingMessage(db, loaded);
  expect(await findStandingMessage(db, CARD.id)).toMatchObject({ messageId: null, redrawAt: 1000 });
});

test('deleting a player outdates the board of a result that came in meanwhile', async () => {
  const db = await freshDatabase();
  const board = dayMessage({ ...PLACE, kind: 'board', day: 20_887 });
  await addStandingMessage(db, board);
  await storeClaim(db, { guildId: PLACE.guildId, userId: 'Ann', messageId: '3', day: 20_887 });
  await deletePerson(db, 'Ann', 2000);
  expect(await findStandingMessage(db, board.id)).toMatchObject({ redrawAt: 2000 });
});
