import { expect, test } from 'vitest';
import { changeReminder, findReminder, saveReminder } from '../../src/store/reminders.ts';
import { freshDatabase } from '../support/database.ts';

test('of two processes that find a reminder due, one moves it on', async () => {
  const db = await freshDatabase();
  const place = { userId: '1', guildId: '2', channelId: '3' };
  await saveReminder(db, { ...place, hour: 9, language: 'en', dueAt: 1000 });
  const due = await findReminder(db, '1');
  const claim = () => changeReminder(db, due, { dueAt: 2000, lastDay: 1 });
  expect((await Promise.all([claim(), claim()])).sort()).toEqual([false, true]);
});
