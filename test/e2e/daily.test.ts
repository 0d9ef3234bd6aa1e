import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { BUILT_IN, puzzleDay } from '../../src/core/dailies/index.ts';
import { readResults } from '../core/dailies/cases.ts';
import { fixAnswer } from '../support/daily.ts';
import {
  guessByForm,
  lastGameOf,
  playDaily,
  roundIn,
  watchForLeaks,
  wrongWords,
} from '../support/games.ts';
import { buttonsOf, labelsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

test('a game is played in place, survives a restart, and is shared without its answer', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const expectNoLeak = watchForLeaks(world);
  const { message: board } = await ann.command('wordle play');
  expect(board.onlyFor).toBeDefined();
  expect(labelsOf(board)).toEqual(['Guess', 'Turn hard mode on', 'Give up']);
  const { answer } = await lastGameOf(world, ann);

  const second = await guessByForm(ann, board, wrongWords(answer, 1)[0]);
  expect([second.kind, second.message.id]).toEqual(['update', board.id]);
  expect(textOf(second.message)).toContain('5 guesses left');
  expect(textOf(second.message)).not.toContain(answer);
  expect(labelsOf(second.message)).toEqual(['Guess', 'Give up']);

  await world.restart();
  const { message: end } = await guessByForm(ann, board, answer.toLowerCase());
  expect(textOf(end)).toContain(
    `The word was **${answer}**.\nStreak: 1 day. Next game <t:${Date.parse('2027-03-11') / 1000}:R>`,
  );
  expect(end.attachments).toHaveLength(1);
  expect(readResults(end.content).results).toMatchObject([
    { game: { id: 'wordhall-en' }, day: puzzleDay(BUILT_IN.get('wordhall-en'), 434), score: 2 },
  ]);

  const card = await publicMessage(ann.click(end, 'Share'));
  expect(card.attachments[0].alt).toContain('Ann: Wordhall English 434, 2/6. Row 1:');
  expect(await privateText(bob.click(card, "Play today's word"))).toContain('6 guesses left');
  expect((await lastGameOf(world, bob)).answer).toBe(answer);
  expectNoLeak(answer);
});

test('a refused guess costs no turn, and says why', async () => {
  const world = await startWorld();
  await fixAnswer(world, 'en', 'CYNIC');
  await world.ann.command('wordle play', { hard: true });
  const guess = (word) => privateText(world.ann.command('wordle guess', { word }));
  await guess('cocoa');
  const cases = [
    ['zzzz', 'That has 4 letters, and the word has 5'],
    ['zzzzz', 'not in the word list'],
    ['c0c0a', 'letters only'],
    ['λόγος', 'another alphabet'],
    ['COCOA', 'already tried'],
    ['magic', '1st letter must be C'],
    ['crane', 'Guess must contain 2 Cs'],
  ];
  for (const [word, reason] of cases) {
    expect(await guess(word)).toMatch(new RegExp(`${reason}.*5 guesses left`, 's'));
  }

  const { message: board } = await world.ann.command('wordle play');
  await world.ann.click(board, 'Turn hard mode off');
  expect(await guess('crane')).toContain('4 guesses left');
  expect(await privateText(world.ann.command('wordle play', { hard: true }))).toContain(
    'only be turned on before',
  );
});

test('accents, case and final sigma never matter, and IJ is two letters', async () => {
  const world = await startWorld();
  await fixAnswer(world, 'el', 'ΛΟΓΟΣ');
  await fixAnswer(world, 'nl', 'PRIJS');
  const guess = (word) => privateText(world.ann.command('wordle guess', { word }));
  await world.ann.command('wordle play', { language: 'el' });
  expect(await guess('logos')).toMatch(/switch your keyboard.*6 guesses left/s);
  expect(await guess('λόγος')).toContain('You got it in 1');
  await world.ann.command('wordle play', { language: 'nl' });
  expect(await guess('reëel')).toContain('REEEL');
  expect(await guess('prĳs')).toContain('You got it in 2');
});

test('a player has one go, wherever they play, and simultaneous guesses give no extra turn', async () => {
  const world = await startWorld();
  const { discord, people, ann } = world;
  const inDm = discord.as(people.ann, discord.dm(people.ann));
  await ann.command('wordle play');
  const { answer } = await lastGameOf(world, ann);
  await Promise.all(
    wrongWords(answer, 10).map((word, index) =>
      (index % 2 ? ann : inDm).command('wordle guess', { word }),
    ),
  );
  expect((await lastGameOf(world, ann)).guesses.split(' ')).toHaveLength(6);
  expect(await privateText(inDm.command('wordle guess', { word: answer }))).toMatch(
    /game is over.*Out of guesses/s,
  );
  await ann.command('wordle play');
  expect(await storedResults(world)).toEqual(['Ann wordhall-en 434 X']);
});

test('a game begun before midnight can be finished, by command or from the next board', async () => {
  const world = await startWorld({ at: '2027-03-10T23:50:00Z' });
  const { ann, bob, clock } = world;
  await ann.command('wordle play');
  const { answer } = await lastGameOf(world, ann);
  for (const seat of [ann, bob]) {
    await seat.command('wordle guess', { word: wrongWords(answer, 1)[0] });
  }

  clock.set('2027-03-11T00:10:00Z');
  expect(await privateText(ann.command('wordle guess', { word: answer }))).toMatch(
    /434 2\/6.*Today's game is ready/s,
  );
  const { message: today } = await bob.command('wordle play');
  expect(textOf(today)).toContain('Wordhall English 435');
  expect((await lastGameOf(world, bob)).answer).not.toBe(answer);
  await bob.click(today, "Finish yesterday's");
  expect(await privateText(bob.command('wordle guess', { word: answer }))).toContain('434 2/6');
  expect(textOf(await playDaily(world, ann, 3))).toContain('Streak: 2 days');
});

test("the day follows the player's zone, else the server's, with daylight saving", async () => {
  const world = await startWorld({ at: '2027-03-27T23:30:00Z' });
  const { ann, bob, boss } = world;
  await boss.command('setup', { timezone: 'Europe/Amsterdam' });
  await bob.command('settings', { timezone: 'new york' });
  // The clocks go forward that night, so the day has 23 hours.
  const next = Date.parse('2027-03-28T22:00:00Z') / 1000;
  expect(textOf(await playDaily(world, ann, 1))).toMatch(
    new RegExp(`English 452.*<t:${next}:R>`, 's'),
  );
  expect(await privateText(bob.command('wordle play'))).toContain('English 451');
});

test('practice has any length, goes again, and stays out of the statistics', async () => {
  const world = await startWorld();
  const { ann } = world;
  for (const length of [4, 8]) {
    const { message: board } = await ann.command('wordle practice', { length, language: 'nl' });
    const { answer } = await lastGameOf(world, ann);
    expect(answer).toHaveLength(length);
    await ann.click(board, 'Turn hard mode on');
    const { message: end } = await guessByForm(ann, board, answer);
    expect(labelsOf(end)).toEqual(['Play again', 'Analyse', 'Meaning']);
    expect(await privateText(ann.click(end, 'Play again'))).toMatch(
      new RegExp(`Hard mode is on.*word of ${length} letters, with 0 of 6`, 's'),
    );
  }
  expect(await privateText(ann.command('wordle stats'))).toContain('no results');
});

test('statistics count wins, losses and streaks', async () => {
  const world = await startWorld();
  for (const guesses of [3, 4, 7, 2]) {
    world.clock.advance(DAY);
    await playDaily(world, world.ann, guesses);
  }
  const message = await publicMessage(
    world.bob.command('wordle stats', { player: world.people.ann }),
  );
  expect(message.attachments[0].alt).toMatch(
    /Played: 4. Win rate: 75%.*Current streak: 1. Best streak: 2. Guesses: 1: 0, 2: 1, 3: 1, 4: 1, 5: 0, 6: 0, X: 1/,
  );
});

test("with only a person's own install, they play and share, and the rest says what it needs", async () => {
  const world = await startWorld();
  const { discord, people } = world;
  const elsewhere = discord.addChannel(discord.addServer('Elsewhere', { bot: false }), 'general');
  for (const place of [elsewhere, discord.addGroup('Group', [people.ann, people.bob])]) {
    const seat = discord.as(people.ann, place);
    await publicMessage(seat.click(await playDaily(world, seat, 1), 'Share'));
    await publicMessage(seat.command('wordle grid', { word: 'a', guesses: 'a' }));
    for (const command of [
      'hangman start',
      'hangman host',
      'hangman stop',
      'wordle together',
      'wordle challenge',
      'wordle leaderboard',
    ]) {
      expect(await privateText(seat.command(command))).toMatch(
        /needs the bot to be a member|a server that I am in/,
      );
    }
  }
  expect(await world.db().selectFrom('results').select('guildId').execute()).toEqual([
    { guildId: '' },
  ]);
});

test("from a public Play button to a shared result takes the guesses' presses and two more", async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  await fixAnswer(world, 'en', 'CYNIC');
  const card = await publicMessage(bob.click(await playDaily(world, bob, 1), 'Share'));

  const opened = await ann.click(card, "Play today's word");
  expect([opened.kind, opened.message.onlyFor]).toEqual(['message', expect.anything()]);
  await guessByForm(ann, opened.message, 'crane');
  const { message: end } = await guessByForm(ann, opened.message, 'cynic');
  const presses = await Promise.all([ann.click(end, 'Share'), ann.click(end, 'Share')]);
  const posted = presses.filter(({ message }) => !message.onlyFor);
  expect(posted.map(({ message }) => textOf(message))).toEqual([
    expect.stringContaining('Ann: Wordhall English 434, 2/6'),
  ]);

  await world.restart(() => world.clock.advance(DAY / 4));
  expect(await privateText(ann.click(end, 'Share'))).toContain('already shared');
  expect(discord.messages(channel)).toHaveLength(2);
  const elsewhere = discord.as(world.people.ann, discord.addChannel(world.server, 'games'));
  const { message: again } = await elsewhere.command('wordle play');
  await publicMessage(elsewhere.click(again, 'Share'));
});

test('giving up has to be confirmed, is a loss, and ends the streak', async () => {
  const world = await startWorld();
  const { ann } = world;
  await playDaily(world, ann, 1);
  world.clock.advance(DAY);
  await fixAnswer(world, 'en', 'CYNIC');
  const { message: board } = await ann.command('wordle guess', { word: 'crane' });
  const asked = await privateText(ann.click(board, 'Give up'));
  expect(asked).toContain('counts as a loss');
  expect(asked).not.toContain('CYNIC');
  expect(await privateText(ann.click(board, 'Keep playing'))).toContain('5 guesses left');

  await ann.click(board, 'Give up');
  const { message: end } = await ann.click(board, 'Yes, give up');
  expect(textOf(end)).toContain('You gave up. The word was **CYNIC**.\nStreak: 0 days.');
  expect(readResults(end.content).results).toMatchObject([{ won: false }]);
  expect(await privateText(ann.command('wordle guess', { word: 'cynic' }))).toContain('is over');
  expect(await storedResults(world)).toEqual(['Ann wordhall-en 434 1', 'Ann wordhall-en 435 X']);
  expect(await privateText(ann.click(end, 'Analyse'))).toContain('CRANE');
  expect(textOf(await publicMessage(ann.click(end, 'Share')))).toContain('435, X/6');
});

test('a game can be given up before its first guess, and the group sees that loss', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const { message: board } = await ann.command('wordle play');
  await ann.click(board, 'Give up');
  const { message: end } = await ann.click(board, 'Yes, give up');
  expect(labelsOf(end)).toEqual(['Share', 'Meaning', "Others' guesses"]);
  expect(textOf(await publicMessage(ann.click(end, 'Share')))).toContain('434, X/6');
  expect(await privateText(bob.click(await playDaily(world, bob, 1), "Others' guesses"))).toMatch(
    /Ann, X\/6\.$/m,
  );
  expect(await storedResults(world)).toEqual(['Ann wordhall-en 434 X', 'Bob wordhall-en 434 1']);
});

test('whoever gives a challenge up at once is in its table, as they have seen the word', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.submit(await ann.command('wordle challenge'), { word: 'cynic' });
  const round = await roundIn(world);
  const { message: board } = await bob.click(await round.board(), 'Play');
  await bob.click(board, 'Give up');
  await bob.click(board, 'Yes, give up');
  expect(textOf(await round.board('X/6'))).toContain('Bob');
});

test('a guess that may offend shows others only its colours', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await fixAnswer(world, 'en', 'CYNIC');
  for (const word of ['crane', 'shits', 'cynic']) await bob.command('wordle guess', { word });
  const { message } = await ann.click(await playDaily(world, ann, 1), "Others' guesses");
  expect(message.attachments[0].alt).toBe('Bob, 3/6: CRANE, CYNIC.');
});

test('the end gives the real spelling, and only then a link to the meaning', async () => {
  const world = await startWorld();
  await fixAnswer(world, 'el', 'ΛΟΓΟΣ');
  const { message: board } = await world.ann.command('wordle play', { language: 'el' });
  expect(labelsOf(board)).not.toContain('Meaning');
  const { message: end } = await guessByForm(world.ann, board, 'λογοσ');
  expect(textOf(end)).toContain('The word was **λόγος**');
  expect(buttonsOf(end).find(({ label }) => label === 'Meaning').url).toBe(
    `https://el.wiktionary.org/wiki/${encodeURIComponent('λόγος')}`,
  );
});

test("finishers see each other's letters, unless a player keeps theirs private", async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, discord } = world;
  await fixAnswer(world, 'en', 'CYNIC');
  const play = async (seat, ...words) => {
    let last;
    for (const word of words) last = await seat.command('wordle guess', { word });
    return last.message;
  };
  const others = async (seat, end) => (await seat.click(end, "Others' guesses")).message;
  const anns = await play(ann, 'crane', 'cynic');
  expect(textOf(await others(ann, anns))).toContain('Nobody else');

  const bobs = await play(bob, 'tulip', 'cynic');
  const unfinished = await play(mod, 'audio');
  const elsewhere = discord.addChannel(discord.addServer('Elsewhere'), 'general');
  await play(discord.as(boss.user, elsewhere), 'lemon', 'cynic');
  const seen = await others(ann, anns);
  expect([seen.onlyFor, seen.attachments[0].alt]).toEqual([
    anns.onlyFor,
    'Bob, 2/6: TULIP, CYNIC.',
  ]);
  const early = mod.clickRaw(unfinished, `solo:others:${(await lastGameOf(world, mod)).id}`);
  expect(await privateText(early)).toBe('Finish the game first.');

  await bob.click(await others(bob, bobs), 'Hide my letters');
  expect((await others(ann, anns)).attachments[0].alt).toBe('Bob, 2/6: letters kept private.');

  for (const name of ['C', 'D', 'E', 'F', 'G', 'H']) {
    const user = discord.addUser(name);
    discord.addMember(world.server, user);
    await play(discord.as(user, world.channel), 'cynic');
  }
  expect(await privateText(ann.click(await others(ann, anns), 'Next'))).toMatch(/2\/2.*Bob, 2\/6/s);
});

test('shapes are explained on the board, its card and its analysis', async () => {
  const world = await startWorld();
  const { ann } = world;
  expect(await privateText(ann.command('wordle play'))).not.toContain('●');
  await ann.command('settings', { colours: 'shapes' });
  expect(await privateText(ann.command('wordle play'))).toContain('● right place');
  const end = await playDaily(world, ann, 2);
  for (const label of ['Share', 'Analyse']) {
    expect(textOf((await ann.click(end, label)).message)).toContain('● right place');
  }
});
