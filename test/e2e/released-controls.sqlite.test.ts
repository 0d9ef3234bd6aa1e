import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { scratchFolder } from '../support/database.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { paste } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

// Games in mid-play go on after an upgrade. The database was made by playing
// 1.0.0 against the stand-in, and these are the ids in it. Rows may be added, but never changed.
const PLACES = {
  server: '302291877890097152',
  general: '1613169583844229120',
  hangman: '1613169601577746432',
  together: '1613169608422850560',
  ann: '1613169583848423424',
  bob: '1613169583848423425',
};
const HANGMAN = { won: '1613169588399243264', live: '1613169601581940736' };
const TOGETHER = { won: '1613169595508588544', live: '1613169608427044864' };
const CHALLENGE = '1613169615272148992';
const ANN = { won: '1613169615767076864', practice: '1613169616194895872' };
const BOB = { daily: '1613169616358473728' };

const { en } = MESSAGES;

test.each([
  ['bob', 'general', `challenge:play:${CHALLENGE}`, /Challenge.*6 guesses left/s],
  ['ann', 'general', `coach:game:${ANN.won}`, /STIFF/],
  ['bob', 'general', `coach:round:${TOGETHER.won}`, /\.png/],
  ['bob', 'hangman', `hangman:guess:${HANGMAN.live}`, /^form hangman:guess/],
  ['bob', 'general', `hangman:host:${HANGMAN.won}`, /^form hangman:host/],
  ['ann', 'general', `leaderboard:page:wordle.week.0.${PLACES.ann}`, /Bob/],
  ['ann', 'general', 'privacy:confirm:me', en.privacy.deleted],
  ['ann', 'general', 'privacy:delete:me', en.privacy.confirm],
  ['ann', 'general', 'privacy:export:me', 'wordhall-data.json'],
  ['ann', 'general', 'privacy:opt-in:me', en.privacy.tracked],
  ['ann', 'general', 'privacy:opt-out:me', en.privacy.optedOut],
  ['ann', 'general', 'privacy:show:me', en.privacy.title],
  ['ann', 'hangman', `round:stop:${HANGMAN.live}`, en.rounds.confirmStop],
  ['bob', 'general', 'solo:daily:en', /5 guesses left/],
  ['ann', 'general', `solo:hard:${ANN.practice}`, /Hard mode is on/],
  ['ann', 'general', `solo:easy:${ANN.practice}`, /Turn hard mode on/],
  ['bob', 'general', `solo:guess:${BOB.daily}`, /^form solo:guess/],
  ['ann', 'general', 'solo:practice:en.5.hard', /Hard mode is on/],
  ['bob', 'general', `solo:resume:${BOB.daily}`, /5 guesses left/],
  ['bob', 'together', `together:guess:${TOGETHER.live}.1`, /^form together:guess/],
])('%s in #%s presses %s', async (who, where, customId, expected) => {
  const { seat, carrier } = await upgraded(who, where);
  const { message, form } = await seat.clickRaw(carrier, customId);
  const shown = form ? `form ${form.custom_id}` : [textOf(message), ...labelsOf(message)].join();
  expect(shown).toMatch(expected);
});

test.each([
  ['bob', 'general', `hangman:next:${HANGMAN.won}`, /_ _ _/],
  ['bob', 'general', `together:next:${TOGETHER.won}`, /0 of 6/],
  ['ann', 'general', `solo:share:${ANN.won}`, /2\/6/],
])('%s in #%s presses %s, and the channel sees it', async (who, where, customId, expected) => {
  const { seat, carrier, newInChannel } = await upgraded(who, where);
  await seat.clickRaw(carrier, customId).acknowledged;
  await expect.poll(newInChannel).toMatch(expected);
});

test.each([
  ['bob', 'general', 'challenge:set:auto', { word: 'lemon' }, /Bob/],
  ['ann', 'general', 'grid:draw:true.normal.72.8', { word: 'ab', guesses: 'ba ab' }, /BA.*AB/],
  ['bob', 'hangman', `hangman:guess:${HANGMAN.live}`, { guess: 'deck' }, /DECK/i],
  ['bob', 'general', 'hangman:host:open', { word: 'big tree', hint: 'It grows' }, /It grows/],
  ['bob', 'general', 'hangman:host:turns', { word: 'big tree', hint: 'It grows' }, /twice|turns/],
  ['ann', 'general', 'share:result:new', { result: paste(2090, 4) }, /4\/6/],
  ['bob', 'together', `together:guess:${TOGETHER.live}.1.5`, { guess: 'rapid' }, /RAPID/],
])('%s in #%s sends the form %s', async (who, where, customId, fields, expected) => {
  const { seat, carrier, newInChannel } = await upgraded(who, where);
  await seat.submitRaw(customId, fields, carrier).acknowledged;
  await expect.poll(newInChannel).toMatch(expected);
});

test('a daily game in mid-play is won through its form', async () => {
  const { seat, carrier } = await upgraded('bob', 'general');
  const { message } = await seat.submitRaw(
    `solo:guess:${BOB.daily}.5`,
    { guess: 'stiff' },
    carrier,
  );
  expect(textOf(message)).toContain(en.wordle.won(2));
});

/** Today's bot on the released database, with a message of its own to stand for the old one. */
async function upgraded(who, where) {
  const channels = {};
  const world = await startWorld({
    at: '2027-03-10T12:01:00Z',
    database({ discord, server, channel, people }) {
      channels.general = channel;
      for (const name of ['hangman', 'together']) channels[name] = discord.addChannel(server, name);
      return copyWithIdsOf({ server, ...channels, ...people });
    },
  });
  const seat = world.discord.as(world.people[who], channels[where]);
  const { message: carrier } = await seat.command('help');
  const before = new Set(world.discord.messages(channels[where]).map(textOf));
  const newInChannel = () =>
    world.discord
      .messages(channels[where])
      .map(textOf)
      .filter((text) => !before.has(text))
      .join('\n');
  return { seat, carrier, newInChannel };
}

function copyWithIdsOf(places) {
  const path = join(scratchFolder(), 'released.db');
  copyFileSync(new URL('../store/releases/1.0.0-in-play.db', import.meta.url), path);
  const db = new Database(path);
  const columns = db.prepare(
    `select t.name as "table", c.name as "column" from sqlite_master t, pragma_table_info(t.name) c
     where t.type = 'table' and c.name like '%id'`,
  );
  for (const { table, column } of columns.all()) {
    for (const [name, id] of Object.entries(PLACES)) {
      db.exec(`update ${table} set ${column} = '${places[name].id}' where ${column} = '${id}'`);
    }
  }
  db.close();
  return path;
}
