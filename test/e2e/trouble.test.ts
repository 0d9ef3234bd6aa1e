import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { FLOOD_LIMIT } from '../../src/discord/flood-guard.ts';
import { roundIn } from '../support/games.ts';
import { privateText, publicMessage, textOf } from '../support/messages.ts';
import { paste, storedResults } from '../support/results.ts';
import { ClockedTasks } from '../support/tasks.ts';
import { startWorld } from '../support/world.ts';

const rename = (world, from, to) =>
  sql`alter table ${sql.id(from)} rename to ${sql.id(to)}`.execute(world.db());

/** Makes every interaction wait for the database, as a busy server would. */
async function holdDatabase(world, milliseconds) {
  let held;
  const holding = new Promise((resolve) => {
    held = resolve;
  });
  const done = world
    .db()
    .transaction()
    .execute(async (tx) => {
      await sql`alter table players rename to waiting`.execute(tx);
      held();
      await sleep(milliseconds);
      await sql`alter table waiting rename to players`.execute(tx);
    });
  await holding;
  return { done };
}

test('a flood is refused privately, for that person and for that moment only', async () => {
  const { ann, bob, clock } = await startWorld();
  const answers = await Promise.all(
    Array.from({ length: FLOOD_LIMIT.uses + 5 }, () => privateText(ann.command('help'))),
  );
  expect(answers.filter((text) => text.includes('a lot at once'))).toHaveLength(5);
  expect(await privateText(bob.command('help'))).toContain('The daily word');
  clock.advance(FLOOD_LIMIT.seconds * 1000);
  expect(await privateText(ann.command('help'))).toContain('The daily word');
});

test('a failure to save is told to the player, and logged without secrets', async () => {
  const world = await startWorld({ allowErrors: true });
  const { ann, discord } = world;
  await ann.command('hangman start');
  const round = await roundIn(world);
  await rename(world, 'members', 'gone');

  expect(await privateText(ann.command('hangman guess', { guess: round.word }))).toContain(
    'may not have been saved',
  );
  const said = [ann.say(round.wrong[0]), ann.say(paste(2090, 3)), ann.say(round.word)];
  for (const { id } of said) {
    await discord.waitFor(() =>
      ann
        .messages()
        .some(
          ({ replyToId, content }) =>
            replyToId === id && content.includes('may not have been saved'),
        ),
    );
  }
  await rename(world, 'gone', 'members');
  expect(await round.guesses()).toEqual([]);
  expect(discord.latest(said[1]).reactions).toEqual([]);
  expect(world.logs.join()).toContain('An interaction failed');
  expect(world.logs.join()).not.toContain(round.word);
});

test("an answer that Discord refuses is logged without the interaction's token", async () => {
  const { ann, discord, logs } = await startWorld({ allowErrors: true });
  let failures = 4;
  discord.injectFaults(() => (failures-- > 0 ? { status: 500 } : undefined));
  expect(await privateText(ann.command('help'))).toContain('Something went wrong');
  const { params } = discord.requests.at(-1);
  expect(logs.join()).toContain('An interaction failed');
  for (const secret of [discord.token, ...Object.values(params)]) {
    expect(logs.join()).not.toContain(secret);
  }
});

test('slow answers are deferred in time, and each keeps its audience', async () => {
  const world = await startWorld();
  const { ann } = world;
  const { message: board } = await ann.command('wordle play');
  const { done } = await holdDatabase(world, 3200);
  const grid = ann.command('wordle grid', { word: 'a', guesses: 'a' });
  const badGrid = ann.command('wordle grid', { word: 'a', guesses: 'ab' });
  const help = ann.command('help');
  const update = ann.click(board, 'Turn hard mode on');
  const form = ann.click(board, 'Guess');

  expect((await publicMessage(grid)).attachments).toHaveLength(1);
  expect(await privateText(help)).toContain('The daily word');
  expect((await update).message.id).toBe(board.id);
  expect(await privateText(form)).toContain('too slow');
  await badGrid;
  await expect
    .poll(() => ann.messages().filter((message) => textOf(message).includes('guess 1 has 2')))
    .toMatchObject([{ onlyFor: expect.anything() }]);
  await done;
});

test('a board that cannot be shown catches up once it can', async () => {
  const world = await startWorld();
  const { ann, discord, channel, clock } = world;
  await ann.command('hangman start');
  const round = await roundIn(world);
  const board = await round.board();
  discord.denyBot(channel, ['SendMessages']);
  discord.deleteMessages(channel, [board]);
  await ann.command('hangman guess', { guess: round.wrong[0] });
  await world.logged('A job failed');
  discord.denyBot(channel, []);
  await world.restart(() => clock.advance(60_000));
  expect(textOf(await round.board('9/10'))).toContain(round.wrong[0]);
});

test('under rate limits no guess is lost, and the board ends on its last state', async () => {
  const world = await startWorld({ rateLimits: true, Tasks: ClockedTasks });
  await world.ann.submit(await world.ann.command('hangman host'), {
    word: 'the quick brown fox jumps',
  });
  const round = await roundIn(world);
  for (const letter of round.right) {
    world.bob.say(letter);
    await sleep(100);
  }
  await round.board('Bob solved it');
  expect(await round.guesses()).toEqual(round.right);
});

test('a flood of pastes of one result is recorded once, and gets one card', async () => {
  const world = await startWorld();
  await world.boss.command('setup', { cards: true });
  for (let count = 0; count < FLOOD_LIMIT.uses + 5; count++) world.ann.say(paste(2090, 3));
  const last = world.bob.say(paste(2090, 4));
  const cards = () => world.discord.messages(world.channel).filter(({ replyToId }) => replyToId);
  await world.discord.waitFor(() => cards().some(({ replyToId }) => replyToId === last.id));
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 3', 'Bob wordle 2090 4']);
  expect(cards()).toHaveLength(2);
});
