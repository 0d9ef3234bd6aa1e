import { type Answer, privately, publicly } from '../../discord/answer.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { reviewsDue } from '../../store/title-reviews.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { end } from './end.ts';
import { OPEN_SEASON } from './ids.ts';
import { drawPodium } from './podium.ts';
import { review } from './review.ts';
import { currentSeason } from './schedule.ts';
import { start } from './start.ts';
import { seasonView } from './view.ts';

const TRAITS = { requires: [inServer], weight: 2 };

const show = command({
  ...TRAITS,
  name: 'season show',
  description: (t) => t.season.show.command,
  public: true,
  run: (context) => answer(context, MESSAGES[context.publicLanguage], publicly),
});

/** Seasons, and the titles of weeks, months and seasons. */
export const season: Feature = {
  handlers: [
    start,
    show,
    ...end,
    onButton(OPEN_SEASON, { ...TRAITS, run: (context) => answer(context, context.t, privately) }),
  ],
  prepare: (app) => app.standing.define('season', (message) => drawPodium(app, message)),
  async tick(app) {
    const { db, now, runner } = app;
    for (const server of await reviewsDue(db, now())) {
      runner.due({ name: 'titles', atOnce: 2, canWait: true }, server, () =>
        review(app, server.guildId),
      );
    }
  },
};

async function answer(
  context: Context,
  t: Messages,
  place: (view: View) => Answer,
): Promise<Answer> {
  const { server } = context;
  const current = await currentSeason(context, server.guildId, serverDay(context, server));
  if (!current) return privately(context.t.leaderboard.noSeason);
  return place(await seasonView(context, t, current));
}
