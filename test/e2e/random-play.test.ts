import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { diceOf } from './random-play/dice.ts';
import { auditMessages } from './random-play/messages-audit.ts';
import { DAY, MINUTE } from './random-play/model/calendar.ts';
import { questionsOf } from './random-play/questions.ts';
import { startStage } from './random-play/stage.ts';
import { ALL_ACTIONS, takeStep } from './random-play/steps.ts';

// Five people play at random in two servers and their DMs, and after each step the bot must agree
// with a model of its manual. For a longer search:
//   PLAY_SEEDS=2,3,4 PLAY_WEEKS=4 PLAY_ASK=all npx vitest run --project e2e random-play

const { PLAY_SEEDS = '1', PLAY_WEEKS = '2', PLAY_ASK } = process.env;
const DAYS = 7 * Number(PLAY_WEEKS);
const STEPS_TOLD = 12;
/** Of the questions whose answer should not have changed. At the end, all are asked. */
const ASKED_AGAIN = 1;
/** As many as the flood limit allows one person, and its window. */
const FLOOD = { questions: 20, windowMs: 10_000 };

test.each(PLAY_SEEDS.split(','))(
  'random play with seed %s leaves every message, table, statistic and export right',
  async (seed) => {
    const stage = await startStage(DAYS);
    const { model } = stage;
    const [dice, sampling] = [diceOf(seed), diceOf(`${seed} questions`)];
    const endsAt = model.now + DAYS * DAY;
    const answers = new Map();
    const steps = [];

    try {
      while (model.now < endsAt) {
        steps.push({ story: 'This step failed midway' });
        Object.assign(steps.at(-1), await takeStep(stage, dice), { at: model.now });
        auditMessages(stage);

        const questions = questionsOf(stage);
        const again = Array.from({ length: ASKED_AGAIN }, () => sampling.pick(questions));
        const isDue = (question) =>
          again.includes(question) ||
          !isDeepStrictEqual(answers.get(question.about), question.expected);
        const asksAll = PLAY_ASK === 'all' || model.now >= endsAt;
        await ask(stage, asksAll ? questions : questions.filter(isDue));
        for (const { about, expected } of questions) answers.set(about, expected);
      }
    } catch (error) {
      error.message = `${tell(steps, model.now)}\n\n${error.message}`;
      throw error;
    }
    // An action that could never be taken would go unnoticed. Other seeds may miss a rare one.
    const untaken = ALL_ACTIONS.filter((name) => steps.every(({ action }) => action !== name));
    if (seed === '1' && DAYS >= 14) expect(untaken).toEqual([]);
  },
  Number(PLAY_WEEKS) * (PLAY_ASK ? 30 : 5) * MINUTE,
);

async function ask({ world }, questions) {
  for (const [index, { about, expected, ask }] of questions.entries()) {
    if (index % FLOOD.questions === 0) world.clock.advance(FLOOD.windowMs);
    expect(await ask(), about).toEqual(expected);
  }
}

function tell(steps, now) {
  const lines = steps.map(
    ({ at = now, story }, index) => `${index + 1}. ${new Date(at).toISOString()} ${story}`,
  );
  return [`At step ${steps.length}, after:`, ...lines.slice(-STEPS_TOLD)].join('\n');
}
