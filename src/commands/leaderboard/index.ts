import { isDeepStrictEqual } from 'node:util';
import { type Days, PERIODS, periodAround } from '../../core/calendar.ts';
import { ownGame } from '../../core/dailies/index.ts';
import { idOf, SORTS, type Sort } from '../../core/standings.ts';
import { type Answer, inPlace, privately, publicly } from '../../discord/answer.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { latestSeason } from '../../store/seasons.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import type { Context } from '../kit/context.ts';
import { isOnPrivateMessage, serverDay } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { anyTable } from '../kit/game-option.ts';
import { command, onButton, onSelect } from '../kit/handlers.ts';
import { type Option, option } from '../kit/option-types.ts';
import { inServer } from '../kit/preconditions.ts';
import {
  CHOOSE_GAME,
  CHOOSE_PERIOD,
  PARTS,
  type Selection,
  SHOW_PAGE,
  sortsOf,
} from './controls.ts';
import { OPEN_STANDINGS, TABLE_PERIODS } from './ids.ts';
import { leaderboardView } from './view.ts';

/** Drawing a table costs far more than most commands, so it counts double toward the flood limit. */
const TRAITS = { requires: [inServer], weight: 2 };

const periodOption = option.choice(
  (t) => t.leaderboard.periodOption,
  TABLE_PERIODS,
  (t, period) => t.leaderboard.periods[period],
);

const sortOption = (sorts: readonly Sort[]): Option<Sort | undefined> =>
  option.choice(
    (t) => t.leaderboard.sortOption,
    sorts,
    (t, sort) => t.leaderboard.sorts[sort],
  );

const daily = command({
  ...TRAITS,
  name: 'wordle leaderboard',
  description: (t) => t.leaderboard.command,
  public: true,
  options: {
    game: anyTable((t) => t.leaderboard.gameOption),
    period: periodOption,
    sort: sortOption(SORTS),
  },
  run: (context, { game, ...rest }) => post(context, { ...rest, game: game && idOf(game) }),
});

const hangman = command({
  ...TRAITS,
  name: 'hangman leaderboard',
  description: (t) => t.leaderboard.hangmanCommand,
  public: true,
  options: { period: periodOption, sort: sortOption(sortsOf('hangman')) },
  run: (context, args) => post(context, { ...args, game: 'hangman' }),
});

export const leaderboard: Feature = {
  handlers: [
    daily,
    hangman,
    onButton(OPEN_STANDINGS, {
      ...TRAITS,
      async run(context, asked) {
        const { t } = context;
        const selection = await withDefaults(context, asked);
        return privately(
          selection ? await leaderboardView(context, t, selection) : t.leaderboard.noSeason,
        );
      },
    }),
    onButton(SHOW_PAGE, { ...TRAITS, run: switchTo }),
    onSelect(CHOOSE_GAME, PARTS.game, {
      ...TRAITS,
      run: (context, shown, game) => switchTo(context, { ...shown, game, page: 1 }),
    }),
    onSelect(CHOOSE_PERIOD, PARTS.period, {
      ...TRAITS,
      run: (context, shown, period) =>
        switchTo(context, { ...shown, period, day: undefined, page: 1 }),
    }),
  ],
};

type Asked = Partial<Omit<Selection, 'page'>>;

/** Undefined for the season of a server that has had none. */
async function withDefaults(context: Context, asked: Asked): Promise<Selection | undefined> {
  const { db, server } = context;
  const { game, period = 'week', day, sort = server.ranking } = asked;
  if (period === 'season') {
    const season = await latestSeason(db, server.guildId);
    if (!season) return undefined;
    return { game: game ?? season.game, period, day: undefined, sort, page: 1 };
  }
  const today = serverDay(context, context.server);
  const days = periodAround(day ?? today, period);
  const named = [period, ...PERIODS].find((each) =>
    isDeepStrictEqual(periodAround(today, each), days),
  );
  const when = named ? { period: named, day: undefined } : { period, day };
  return { game: game ?? (await mostPlayed(context, days)), ...when, sort, page: 1 };
}

/** In the period if anything was played in it, and otherwise ever. */
async function mostPlayed(context: Context, days: Days): Promise<string> {
  const { longReads, person, server, publicLanguage } = context;
  const db = await longReads.for({ guildId: server.guildId, userId: person.id });
  return (
    (await mostPlayedGames(db, server.guildId, days))[0] ??
    (await mostPlayedGames(db, server.guildId))[0] ??
    ownGame(publicLanguage).id
  );
}

async function post(context: Context, asked: Asked): Promise<Answer> {
  const selection = await withDefaults(context, asked);
  if (!selection) return privately(context.t.leaderboard.noSeason);
  return publicly(await leaderboardView(context, MESSAGES[context.publicLanguage], selection));
}

/** The table changes in place for whoever asked for it. Others get a copy, with their own row. */
async function switchTo(
  context: Context,
  { askerId, sort = 'points', ...rest }: Omit<Selection, 'sort'> & { askerId: string; sort?: Sort },
): Promise<Answer> {
  const { person, publicLanguage, t } = context;
  const selection = { ...rest, sort };
  if (askerId !== person.id) return privately(await leaderboardView(context, t, selection));
  const isCopy = isOnPrivateMessage(context);
  return inPlace(await leaderboardView(context, isCopy ? t : MESSAGES[publicLanguage], selection));
}
