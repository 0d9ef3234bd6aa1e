import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/core/dailies/index.ts';
import { readCases, readResults } from '../core/dailies/cases.ts';
import { playDaily } from '../support/games.ts';
import { labelsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { optOut } from '../support/privacy.ts';
import { paste, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const CONNECTIONS = 'Connections\nPuzzle #1368\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪';
const MINI = 'I solved the 3/10/2027 New York Times Mini Crossword in 0:47!';

const share = (seat, text) => seat.command('wordle share', { result: text.replace(/\s/g, ' ') });

test('/wordle share draws every game, from the one line that an option holds', async () => {
  const { ann, bob } = await startWorld();
  // On one line, chat before a share that is only a time would make it talk.
  const samples = ['games', 'more-games']
    .flatMap(readCases)
    .filter((sample) => sample.expect && !/chat (?:before|names)|after chat/.test(sample.name));
  const texts = new Map(samples.map((sample) => [sample.expect.game, sample.text]));
  for (const [index, [game, text]] of [...texts].entries()) {
    const card = await publicMessage(share(index % 2 ? ann : bob, text));
    expect(card.attachments).toMatchObject([
      { alt: expect.stringContaining(BUILT_IN.get(game).name) },
    ]);
  }
});

test('the form records every current result, and deleting the card withdraws them', async () => {
  const world = await startWorld();
  const { ann, discord, channel } = world;
  const result = [paste(2090, 3), CONNECTIONS, MINI, paste(1000, 2)].join('\n\n');
  const card = await publicMessage(ann.submit(await ann.command('wordle share'), { result }));

  expect(textOf(card)).toMatch(
    /Ann: Wordle 2,090, 3\/6\..*Connections 1,368, 1 mistake\..*0:47\..*Wordle 1,000, 2\/6/,
  );
  await expect.poll(() => storedResults(world)).not.toEqual([]);
  expect((await storedResults(world)).map((row) => row.split(' ')[1])).toEqual([
    'connections',
    'mini',
    'wordle',
  ]);
  await expect.poll(() => discord.latest(card).reactions).toHaveLength(1);
  discord.deleteMessages(channel, [card]);
  await expect.poll(() => storedResults(world)).toEqual([]);
});

test('a share that replaces another score is marked as changed', async () => {
  const world = await startWorld();
  const { ann } = world;
  expect(textOf(await publicMessage(share(ann, paste(2090, 6))))).not.toContain('Changed');
  await expect.poll(() => storedResults(world)).toHaveLength(1);
  expect(textOf(await publicMessage(share(ann, paste(2090, 2))))).toContain('2/6. Changed.');
});

test('a refused form says why, and reopens with its text', async () => {
  const { ann } = await startWorld();
  const result = CONNECTIONS.replace('\n🟪🟪🟪🟪', '');
  const { message } = await ann.submit(await ann.command('wordle share'), { result });
  expect(message.onlyFor).toBeDefined();
  expect(textOf(message)).toContain('unfinished');

  const reopened = await ann.click(message, labelsOf(message)[0]);
  expect(JSON.stringify(reopened)).toContain(JSON.stringify(result));
  const card = await publicMessage(ann.submit(reopened, { result: CONNECTIONS }));
  expect(textOf(card)).toContain('Row 2: green, blue, green, green.');
});

test('a made-up Wordhall score gives the real game, or a refusal', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const madeUp = paste(434, 1, 'Wordhall English');
  expect(await privateText(share(ann, madeUp))).toContain('as it was played');
  expect(await privateText(bob.menu(ann.say(madeUp), 'Draw as grid'))).toContain(
    'as it was played',
  );
  expect(await storedResults(world)).toEqual([]);

  await playDaily(world, ann, 3);
  for (const answer of [share(ann, madeUp), bob.menu(ann.say(madeUp), 'Draw as grid')]) {
    const card = await publicMessage(answer);
    expect(textOf(card)).toContain('Ann: Wordhall English 434, 3/6.');
    expect(labelsOf(card)).toHaveLength(1);
  }
});

test('Draw as grid draws all the results of a message under its author, and records none', async () => {
  const world = await startWorld({ messageContent: false });
  const { ann, bob } = world;
  const pips = ['Easy 🟢\n0:41', 'Medium 🟡\n1:37', 'Hard 🔴\n6:14'].map(
    (rest) => `Pips #570 ${rest}`,
  );
  const text = [paste(2090, 'X'), CONNECTIONS, MINI, ...pips].join('\n');
  expect(readResults(text).results).toHaveLength(6);

  const card = await publicMessage(bob.menu(ann.say(text), 'Draw as grid'));
  expect(card.attachments.map(({ alt }) => alt)).toEqual([
    expect.stringMatching(/^Ann: Wordle 2,090, X\/6\..*Connections.*Mini Crossword/),
    'Ann: Pips Easy 570, 0:41. Pips Medium 570, 1:37. Pips Hard 570, 6:14.',
  ]);
  expect(await storedResults(world)).toEqual([]);
});

test('more results than a message can show are counted', async () => {
  const { ann, bob } = await startWorld();
  const text = Array.from({ length: 90 }, (_, index) => `Wordle ${index} 3/6`).join('\n');
  const card = await publicMessage(bob.menu(ann.say(text), 'Draw as grid'));
  expect(card.attachments).toHaveLength(10);
  expect(card.content).toContain('50');
});

test('says in private which result does not count, and why', async () => {
  const world = await startWorld();
  const { ann, boss, discord, server, people } = world;
  async function expectNote(text, note) {
    const card = await publicMessage(share(ann, text));
    const after = () => ann.messages().filter(({ id }) => id > card.id);
    await expect.poll(() => after().map(textOf)).toEqual([expect.stringMatching(note)]);
    expect(after()[0].onlyFor).toBeDefined();
  }
  await expectNote(
    `${paste(2090, 4)} ${paste(1000, 2)}`,
    /^Not counted: Wordle 1,000\. .*two days/,
  );
  await expectNote('Wordle 2090 2/6', /Wordle 2,090\. You already have a fuller/);
  await boss.command('results void', { player: people.ann, game: 'wordle' });
  await expectNote(paste(2090, 3), /A moderator has voided/);
  const games = discord.addChannel(server, 'games');
  await boss.command('setup', { 'results-channel': games });
  await expectNote(paste(2089, 3), `only in <#${games.id}>`);
  await optOut(ann);
  await expectNote(paste(2089, 3), /opted out/);
  expect(await storedResults(world)).toEqual([]);
});

test('a share that goes back to the pasted score counts, and one whose card failed does not', async () => {
  const world = await startWorld({ allowErrors: true });
  const { ann, discord } = world;
  ann.say(paste(2090, 4));
  for (const guesses of [4, 3, 4]) {
    await publicMessage(share(ann, paste(2090, guesses)));
    await expect.poll(() => storedResults(world)).toEqual([`Ann wordle 2090 ${guesses}`]);
  }
  discord.injectFaults(({ files }) => (files.length > 0 ? { status: 500 } : undefined));
  expect((await share(ann, paste(2090, 1))).message.attachments).toEqual([]);
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 4']);
});

test("a change of the server's look leaves the cards that follow no recorded paste", async () => {
  const world = await startWorld();
  const { ann, bob, boss, channel, discord } = world;
  const shared = await publicMessage(ann.command('wordle share', { result: paste(2090, 3) }));
  const drawn = await publicMessage(bob.menu(bob.say(paste(2000, 4)), 'Draw as grid'));
  const cards = world.db().selectFrom('standingMessages').select('redrawAt');
  await expect.poll(() => cards.execute()).toHaveLength(2);

  await boss.command('setup', { ranking: 'fair' });
  await expect.poll(() => cards.where('redrawAt', 'is not', null).execute()).toEqual([]);
  expect(discord.messages(channel).map(({ id }) => id)).toEqual(
    expect.arrayContaining([shared.id, drawn.id]),
  );
});
