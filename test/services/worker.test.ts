import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { analyse } from '../../src/core/coach/analysis.ts';
import { WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { FLOOD_LIMIT, FloodGuard } from '../../src/discord/flood-guard.ts';
import { drawPicture } from '../../src/render/pictures.ts';
import { Flooded } from '../../src/runtime/fair-queue.ts';
import { createWorker } from '../../src/services/worker/index.ts';
import { coachVocabulary } from '../../src/words/coach-vocabulary.ts';
import { answers } from '../../src/words/lists.ts';
import { solidPng } from '../render/pixels.ts';

const GAME = { answer: 'CRANE', guesses: ['SLATE', 'CRANE'], hard: false };
const STEPS = analyse(GAME, coachVocabulary('en', 5));
const PODIUM = {
  title: 'Champions',
  subtitle: 'Wordle',
  players: [{ portrait: { name: 'ليلى', avatar: solidPng(8) }, place: 1, score: '6 points' }],
};

let worker;
let threads;
const noteThread = (thread) => threads.push(thread);
const running = () => threads.filter((thread) => thread.threadId !== -1).length;

beforeEach(() => {
  threads = [];
  process.on('worker', noteThread);
  worker = createWorker();
});

afterEach(async () => {
  process.off('worker', noteThread);
  await worker.close();
});

describe('BackgroundWorker', () => {
  it('answers each caller in every language and length from one thread', async () => {
    const checks = WORD_LANGUAGES.flatMap((language) =>
      [4, 5, 6, 7, 8].map(async (length) => {
        const list = answers(language, length);
        const guesses = [list[0], list.at(-1)];
        const steps = await worker.analyse(language, { answer: guesses[1], guesses, hard: false });
        expect(steps).toMatchObject([{ guess: guesses[0] }, { guess: guesses[1], left: 1 }]);
        expect(list).toContain(steps[0].best);
      }),
    );
    await Promise.all(checks);
    expect(threads).toHaveLength(1);
  });

  it('draws the same picture as the calling thread would', async () => {
    expect(await worker.draw('podium', PODIUM)).toEqual(drawPicture('podium', PODIUM));
  });

  it('starts no thread until it is asked, and none once it is closed', async () => {
    expect(threads).toEqual([]);
    const jobs = Promise.allSettled([worker.analyse('en', GAME), worker.draw('podium', PODIUM)]);
    await worker.close();
    expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    expect([threads.length, running()]).toEqual([1, 0]);
  });

  it('fails only the game on which its thread throws, and with that error', async () => {
    const broken = worker.analyse('en', { ...GAME, guesses: null });
    const sound = worker.analyse('en', GAME);
    await expect(broken).rejects.toThrow(TypeError);
    expect(await sound).toEqual(STEPS);
  });

  it('outlives a thread that ends in mid-analysis or between two', async () => {
    process.once('worker', (thread) => thread.terminate());
    await expect(worker.analyse('en', GAME)).rejects.toThrow('thread exited');
    expect(await worker.analyse('en', GAME)).toEqual(STEPS);
    await threads[1].terminate();
    expect(await worker.analyse('en', GAME)).toEqual(STEPS);
  });

  it('reads each file in a thread that ends afterwards', async () => {
    const options = { layout: {}, language: 'en', maxWords: 9 };
    const read = async (text) =>
      (await worker.readFile('wordList', Buffer.from(text), options)).taken[0].word;
    expect(await Promise.all([read('één'), read('δύο')])).toEqual(['één', 'δύο']);
    expect([threads.length, running()]).toEqual([2, 0]);
  });

  it('charges a person the time that their jobs took, and refuses only them the rest', async () => {
    const flood = new FloodGuard(() => 0);
    worker = createWorker(flood);
    flood.chargeWork('ann', FLOOD_LIMIT.workMs);
    const ask = (userId) => worker.for({ guildId: 'a', userId }).analyse('en', GAME);
    expect(await Promise.allSettled([ask('ann'), ask('ann'), ask('bob')])).toMatchObject([
      { value: STEPS },
      { reason: expect.any(Flooded) },
      { value: STEPS },
    ]);
    expect(flood.admits('ann', 1)).toBe(true);
  });
});
