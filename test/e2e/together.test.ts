import { expect, onTestFinished, test } from 'vitest';
import { together } from '../../src/commands/together/index.ts';
import { MINUTE } from '../../src/core/calendar.ts';
import { TURN_SECONDS } from '../../src/services/rounds/together.ts';
import { changeWordList } from '../../src/store/word-lists.ts';
import { Lexicon } from '../../src/words/lexicon.ts';
import { guessOnBoard, roundIn, watchForLeaks, wrongWords } from '../support/games.ts';
import { buttonsOf, labelsOf, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

test('a channel shares one board by button, command and reply, across a restart', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  const expectNoLeak = watchForLeaks(world);
  await ann.command('wordle together', { length: 6 });
  const round = await roundIn(world);
  const [first, second, third] = wrongWords(round.word, 3);

  mod.say(third);
  await guessOnBoard(ann, await round.board(), first);
  await round.board(first);
  await world.restart();
  await bob.command('wordle guess', { word: second });
  const board = await round.board(`\`${first}\` Ann\n\`${second}\` Bob`);
  expect(labelsOf(board)).not.toContain('Analyse');
  expectNoLeak(round.word);

  const slip = mod.say('zzzzzz', { replyTo: board });
  await world.discord.waitFor(() =>
    mod
      .messages()
      .some(
        ({ replyToId, content }) =>
          replyToId === slip.id && content.includes('not in the word list'),
      ),
  );
  mod.say(round.word, { replyTo: board });
  const last = await round.board(`Mod found it! The word was`);
  expect(await round.guesses()).toEqual([first, second, round.word]);
  expect(await privateText(bob.click(last, 'Analyse'))).toContain(`**${second}**: `);
  await bob.click(last, 'Next round').acknowledged;
  expect((await roundIn(world)).word).toHaveLength(6);
});

test('of two who guess at once, the slower keeps the row', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  await ann.command('wordle together');
  const round = await roundIn(world);
  const words = wrongWords(round.word, 3);
  const openForm = await mod.click(await round.board(), 'Guess');

  const [, slower] = await Promise.all(
    [ann, bob].map((seat, index) =>
      privateText(seat.command('wordle guess', { word: words[index] })),
    ),
  );
  expect(slower).toContain('board has changed');
  await round.board(words[0]);
  const { message: refusal } = await mod.submit(openForm, { guess: words[2] });
  expect(textOf(refusal)).toContain('board has changed');
  expect(await round.guesses()).toEqual([words[0]]);

  const reopened = await mod.click(refusal, labelsOf(refusal)[0]);
  expect(JSON.stringify(reopened.form)).toContain(words[2]);
  await mod.submit(reopened, { guess: words[2] }).acknowledged;
  await round.board(words[2]);
});

test('nobody takes two rows running while others are playing, unless they leave the row', async () => {
  const world = await startWorld();
  const { ann, bob, clock } = world;
  await ann.command('wordle together');
  const round = await roundIn(world);
  const words = wrongWords(round.word, 4);
  const guess = (seat, index) => privateText(seat.command('wordle guess', { word: words[index] }));
  await guess(ann, 0);
  await guess(ann, 1);
  await bob.click(await round.board(words[1]), 'Guess');
  expect(await guess(ann, 2)).toContain('You had the last row');
  await guessOnBoard(bob, await round.board(), words[2]);
  await round.board(words[2]);
  await world.restart();
  expect(await guess(bob, 3)).toContain('You had the last row');
  clock.advance(TURN_SECONDS * 1000);
  await guess(bob, 3);
  expect(await round.guesses()).toEqual(words);
});

test("a server's own list gives its single words and hints, and takes any letters", async () => {
  const world = await startWorld();
  const { ann, boss } = world;
  const expectNoLeak = watchForLeaks(world);
  const entries = [{ written: 'Mitochondria', hint: 'Makes energy' }, { written: 'cell wall' }];
  await changeWordList(
    world.db(),
    { guildId: world.server.id, name: 'Biology', language: 'en' },
    () => entries,
  );
  const refusal = (options) => privateText(boss.command('wordle together', options));
  expect(await refusal({ list: 'Physics' })).toContain('no list named Physics');
  expect(await refusal({ list: 'biology', length: 5 })).toContain('no single word of 5');

  await ann.command('wordle together', { list: 'biology' });
  const round = await roundIn(world);
  await guessOnBoard(ann, await round.board('Makes energy'), 'abcdefghijkl');
  await round.board('ABCDEFGHIJKL');
  expectNoLeak('MITOCHONDRIA');
  await guessOnBoard(ann, await round.board(), 'mitochondria');
  const last = await round.board('found it');
  expect(labelsOf(last)).toEqual(['Next round']);
  await ann.click(last, 'Next round').acknowledged;
  await (await roundIn(world)).board('together · Biology');
});

test('six wrong guesses lose, and only the starter or a moderator gives up', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.command('wordle together', { language: 'el' });
  const round = await roundIn(world);
  expect(await privateText(bob.click(await round.board(), 'Give up'))).toContain(
    'Only the player who started',
  );
  for (const word of wrongWords(round.word, 6, 'el')) await bob.command('wordle guess', { word });
  await ann.click(await round.board('Out of guesses'), 'Next round').acknowledged;

  const next = await roundIn(world);
  const { message: question } = await ann.click(await next.board(), 'Give up');
  expect(labelsOf(await next.board())).toContain('Guess');
  expect(await privateText(ann.click(question, 'End the game'))).toContain('stopped');
  const last = await next.board('stopped');
  const { written, url } = await new Lexicon().meaning('el', next.word);
  // A word without accents is shown in capitals.
  expect(textOf(last)).toMatch(new RegExp(`\\*\\*${written}\\*\\*`, 'iu'));
  expect(buttonsOf(last).at(-1)).toMatchObject({ label: 'Meaning', url });
});

/** Starts a round, and gives it a known answer. */
async function roundOf(world, word) {
  await world.ann.command('wordle together');
  await roundIn(world);
  await world.db().updateTable('rounds').set({ word }).execute();
  await world.restart();
  return roundIn(world);
}

test('a remark spends no row, and the answer wins however it is dressed up', async () => {
  const world = await startWorld();
  const { ann, bob, discord } = world;
  const round = await roundOf(world, 'CLOSE');
  const replyTo = await round.board();
  const remarks = ['Great!', 'great', 'Sharp!', 'funny 😂', 'lol', 'thanks', 'so close now'];
  const said = remarks.map((text) => bob.say(text, { replyTo }));
  ann.say('crane', { replyTo: said[0] });
  bob.say('"slate"', { replyTo });
  const board = await round.board('SLATE');
  const hinted = () =>
    discord.messages(world.channel).filter(({ content }) => content.includes('cost no row'));
  await expect
    .poll(() =>
      hinted()
        .map(({ replyToId }) => replyToId)
        .sort(),
    )
    .toEqual(said.slice(0, 4).map(({ id }) => id));

  ann.say('**Close**! 🎉 :)', { replyTo: board });
  await round.board('Ann found it');
  expect(await round.guesses()).toEqual(['SLATE', 'CLOSE']);
});

test('a board with shapes says what they mean', async () => {
  const world = await startWorld();
  await world.boss.command('setup', { colours: 'shapes' });
  await world.ann.command('wordle together');
  await (await roundIn(world)).board('● right place');
});

test('a mode can give its deadline a meaning of its own', async () => {
  const onDeadline = ({ state }) =>
    state.warned ? { ending: 'lost' } : { state: { warned: true } };
  Object.assign(together.mode, { onDeadline });
  onTestFinished(() => {
    delete together.mode.onDeadline;
  });
  const world = await startWorld();
  await world.ann.command('wordle together');
  const round = await roundIn(world);
  const saved = () => world.db().selectFrom('rounds').select(['state', 'ending']).execute();

  world.clock.advance(31 * MINUTE);
  await expect.poll(saved).toEqual([{ state: '{"warned":true}', ending: null }]);
  world.clock.advance(31 * MINUTE);
  await round.board('Out of guesses');
});
