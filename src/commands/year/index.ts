import { yearOf } from '../../core/calendar.ts';
import type { DailyGame } from '../../core/dailies/index.ts';
import { yearToReview } from '../../core/year/days.ts';
import { type Answer, inPlace, privately, publicly } from '../../discord/answer.ts';
import { button, select } from '../../discord/controls.ts';
import { part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { dailyGame } from '../kit/game-option.ts';
import { command, onButton, onSelect } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { reserveCard } from '../kit/posted-cards.ts';
import { groupYear } from './group.ts';
import { CHOOSE_OWN_GAME, OPEN_OWN, ownYearButton, SHARE_OWN } from './ids.ts';
import { drawReview } from './january.ts';
import { loadOwnYear, type OwnYear, ownYearView } from './own.ts';

/** Several pictures at a time count triple toward the flood limit. */
const weight = 3;
const YEARS = { min: 2000, max: 2999 };

interface Asked {
  readonly year?: number | undefined;
  readonly game?: DailyGame | undefined;
}

const show = command({
  weight,
  name: 'wordle year',
  description: (t) => t.year.command,
  public: true,
  options: {
    year: option.integer((t) => t.year.yearOption, YEARS),
    game: dailyGame((t) => t.year.gameOption),
  },
  run: review,
});

const share = onButton(SHARE_OWN, {
  weight,
  public: true,
  async run(context, { year, game }) {
    const { person, publicLanguage, t } = context;
    const own = await loadOwnYear(context, year, game);
    if (own?.game.id !== game) return privately(t.year.noneOwn(year));
    const view = await forOthers(context, MESSAGES[publicLanguage], own);
    // A year that has gained results since it was shared is a new one.
    const key = `year:${person.id}:${year}:${game}:${own.history.length}`;
    const onPosted = await reserveCard(context, key);
    return onPosted ? publicly(view, onPosted) : privately(t.year.alreadyShared);
  },
});

export const year: Feature = {
  handlers: [
    show,
    share,
    onButton(OPEN_OWN, { weight, run: (context, shown) => showOwn(context, shown, privately) }),
    onSelect(CHOOSE_OWN_GAME, part.text, {
      weight,
      run: (context, shown, game) => showOwn(context, { ...shown, game }, inPlace),
    }),
  ],
  prepare: (app) => app.standing.define('year', (message) => drawReview(app, message)),
};

/** The group's year, or outside a server the asker's own. */
async function review(context: Context, { year: asked, game }: Asked): Promise<Answer> {
  const { colours, person, publicLanguage, server } = context;
  const t = MESSAGES[publicLanguage];
  const isAlone = server.guildId === NO_SERVER;
  const today = isAlone ? context.today : serverDay(context, server);
  const likeliest = asked ?? yearToReview(today);
  const years = new Set(asked ? [asked] : [likeliest, yearOf(today), yearOf(today) - 1]);
  async function viewOf(year: number): Promise<View | undefined> {
    if (!isAlone)
      return groupYear(context, { t, colours, year, today, server, game, userId: person.id });
    const own = await loadOwnYear(context, year, game?.id);
    return own && (!game || own.game.id === game.id) ? forOthers(context, t, own) : undefined;
  }
  for (const year of years) {
    const view = await viewOf(year);
    if (view) return publicly(view);
  }
  const words = context.t.year;
  if (game) return privately(words.noneInGame(likeliest, game.name));
  return privately((isAlone ? words.noneOwn : words.none)(likeliest));
}

/** A player's year for anyone to see, with the way to their own. */
async function forOthers(context: Context, t: Messages, own: OwnYear): Promise<View> {
  return { ...(await ownYearView(context, t, own)), buttons: [ownYearButton(t, own)] };
}

async function showOwn(
  context: Context,
  { year, game: gameId }: { year: number; game: string },
  place: (view: View) => Answer,
): Promise<Answer> {
  const { t } = context;
  const own = await loadOwnYear(context, year, gameId);
  if (!own) return privately(t.year.noneOwn(year));
  const { game, games } = own;
  const choices = games.map(({ id, name }) => ({ value: id, label: name }));
  const gameSelect = select(CHOOSE_OWN_GAME.write({ year }), choices, { current: game.id });
  return place({
    ...(await ownYearView(context, t, own)),
    rows: games.length > 1 ? [gameSelect] : [],
    buttons: [button(SHARE_OWN.write({ year, game: game.id }), t.wordle.shareButton, 'Primary')],
  });
}
