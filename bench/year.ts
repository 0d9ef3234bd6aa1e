import { groupCalendar } from '../src/commands/year/group.ts';
import {
  bestMonthHighlight,
  comebackHighlight,
  hardestHighlight,
  rivalryHighlight,
  streakHighlight,
} from '../src/commands/year/highlights.ts';
import { highlightPictures } from '../src/commands/year/pictures.ts';
import { yearOf } from '../src/core/calendar.ts';
import { BUILT_IN } from '../src/core/dailies/index.ts';
import type { Ranking } from '../src/core/standings.ts';
import { daysOfYear, monthsOfYear } from '../src/core/year/days.ts';
import { MESSAGES } from '../src/i18n/messages.ts';
import { loadPlaces } from '../src/services/results/places.ts';
import { loadPodium } from '../src/services/results/podium.ts';
import { loadContest, loadDays, loadOwnRivalry } from '../src/services/results/year.ts';
import { createWorker } from '../src/services/worker/index.ts';
import { LongReads } from '../src/services/worker/long-reads.ts';
import { gamesOfPlayer, loadHistory } from '../src/store/results.ts';
import type { Db } from '../src/store/tables.ts';
import { progressOfPlayers, resultsByGame, sumsByDay } from '../src/store/year.ts';
import { AVATAR } from './support/avatar.ts';
import { judge, median, ms } from './support/figures.ts';
import {
  guildId,
  type LargeServer,
  PLAYERS,
  today,
  userIds,
  withLargeServer,
} from './support/large-server.ts';
import { letters, timed } from './support/load.ts';

const SAMPLES = 7;
const LIMIT_MS = 300;

const year = yearOf(today) - 1;
const days = daysOfYear(year);
const game = BUILT_IN.get('wordle');
const subject = { t: MESSAGES.en, colours: 'normal', game, year, today } as const;
const query = { guildId, game, year, today };
const worker = createWorker();

// Names are new each time, so that no picture is one that the worker remembers.
const portrait = () => ({ name: letters(9), avatar: AVATAR });
const top = () => ({ year, colours: subject.colours, title: letters(9), subtitle: game.name });

/** Each picture with the reading that it needs, although a message shares some of that. */
function pictures(db: Db, reader: Db): Record<string, (userId: string) => Promise<unknown>> {
  const table = { guildId, zone: 'UTC', game: game.id, days };
  async function podium(ranking: Ranking) {
    const won = await loadPodium(reader, { ...table, ranking }, (asked) =>
      loadPlaces(reader, asked, Date.now()),
    );
    if (!won) throw new Error('The year has no podium');
    const players = won.scorers.slice(0, 5).map(({ place, points }) => ({
      portrait: portrait(),
      place: place ?? 1,
      score: `${points} points`,
    }));
    return worker.draw('podium', { ...top(), players });
  }
  const rivalry = { userIds: ['', ''], wins: [120, 118], draws: 90 } as const;
  return {
    async calendar() {
      await resultsByGame(reader, table);
      const { length: players } = await progressOfPlayers(reader, table, monthsOfYear(year));
      if (players < PLAYERS) throw new Error(`The year has only ${players} players`);
      const totals = { game, players, hardest: undefined, resultsInOtherGames: 0 };
      return groupCalendar(worker, subject, top(), {
        ...totals,
        days: await sumsByDay(reader, table),
      });
    },
    async 'streak and hardest day'() {
      const facts = await loadDays(reader, query);
      return highlightPictures(worker, subject, top(), [
        streakHighlight(subject, facts.streaks, portrait),
        facts.hardest && hardestHighlight(subject, facts.hardest, facts.days),
      ]);
    },
    async 'rivalry and comeback'() {
      const facts = await loadContest(reader, query);
      return highlightPictures(worker, subject, top(), [
        rivalryHighlight(subject, facts.rivalry ?? rivalry, portrait),
        facts.comeback && comebackHighlight(subject, facts.comeback, portrait),
      ]);
    },
    'podium, by points': () => podium('points'),
    'podium, fair': () => podium('fair'),
    async 'My year'(userId) {
      const owner = { userId, seenFrom: guildId, days };
      await gamesOfPlayer(db, owner);
      const history = await loadHistory(db, owner, game);
      const asked = { ...table, askerId: userId, pageSize: 1, breaksTies: true };
      const { own } = await loadPlaces(reader, asked, Date.now());
      await loadOwnRivalry(reader, query, { userId, points: own?.points ?? 0 });
      const played = history.map(({ day, points }) => ({
        day,
        played: 1,
        wins: 1,
        averaged: points,
      }));
      return highlightPictures(worker, subject, top(), [
        streakHighlight(subject, [{ ...days, userId }], portrait),
        bestMonthHighlight(subject, played),
        rivalryHighlight(subject, rivalry, portrait),
      ]);
    },
  };
}

async function sample(work: () => Promise<unknown>) {
  const [cpu, loop] = [process.cpuUsage(), performance.eventLoopUtilization()];
  const whole = await timed(work);
  const { user, system } = process.cpuUsage(cpu);
  return {
    whole,
    cpu: (user + system) / 1000,
    main: performance.eventLoopUtilization(loop).active,
  };
}

async function measure({ db, location }: LargeServer): Promise<void> {
  const longReads = new LongReads(db, location);
  for (const [label, draw] of Object.entries(pictures(db, await longReads.for({ guildId })))) {
    const samples: Awaited<ReturnType<typeof sample>>[] = [];
    for (const userId of userIds.slice(0, SAMPLES)) samples.push(await sample(() => draw(userId)));
    const typical = (key: 'whole' | 'cpu' | 'main'): number =>
      median(samples.map((each) => each[key]));
    // SQLite works in this process, whose CPU time stays true on a busy machine.
    const cost = typical(location.kind === 'sqlite' ? 'cpu' : 'whole');
    const figures = `${ms(typical('whole'))}, ${ms(typical('cpu'))} CPU, ${ms(typical('main'))} main thread`;
    judge(label, figures, `under ${LIMIT_MS} ms`, cost < LIMIT_MS);
  }
  await longReads.close();
}

await withLargeServer(measure);
await worker.close();
