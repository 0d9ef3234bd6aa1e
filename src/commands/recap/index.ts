import { recapsDoneWaiting } from '../../store/activity.ts';
import { recapsDue } from '../../store/recaps.ts';
import type { Feature } from '../kit/feature.ts';
import { drawRecap } from './message.ts';
import { openIfDue } from './schedule.ts';

/** Opens each server's recap at its hour. From there on it is a standing message. */
export const recap: Feature = {
  prepare: (app) => app.standing.define('recap', (message) => drawRecap(app, message)),
  async tick(app) {
    const due = [...(await recapsDue(app.db, app.now())), ...(await recapsDoneWaiting(app.db))];
    for (const schedule of due) {
      app.runner.due({ name: 'new recap', canWait: true }, schedule, () =>
        openIfDue(app, schedule),
      );
    }
  },
};
