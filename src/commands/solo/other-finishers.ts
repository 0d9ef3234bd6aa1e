import { ownGame } from '../../core/dailies/index.ts';
import { pageOf } from '../../core/pages.ts';
import type { Person } from '../../core/person.ts';
import { isOver, rowsOf } from '../../core/wordle/rules.ts';
import { marksOf } from '../../core/wordle/scoring.ts';
import { inPlace, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Upload, View } from '../../discord/view.ts';
import { FINISHERS_A_PICTURE, type Finisher } from '../../render/finishers.ts';
import type { GameView } from '../../services/games/view.ts';
import { type Game, gamesOfDays } from '../../store/games.ts';
import { changePlayer, loadPlayer } from '../../store/players.ts';
import { flag } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { inServer } from '../kit/preconditions.ts';
import { offends } from '../kit/screen.ts';
import { gameTitle } from '../views/game-title.ts';
import { turnButtons } from '../views/pages.ts';
import { ACCENT, legendOf } from '../views/presentation.ts';
import { gameScore } from '../views/wordle-parts.ts';
import { OTHERS } from './ids.ts';
import { onGameButton } from './own-game.ts';

const PAGE = customId('solo:others-page', { id: part.text, page: part.integer });
const HIDE = customId('solo:letters', { id: part.text, page: part.integer, hide: part.boolean });

const traits = { requires: [inServer], weight: 4 };

export const finisherHandlers: Handler[] = [
  onGameButton(OTHERS, async (context, game) => privately(await view(context, game, 1)), traits),
  onGameButton(
    PAGE,
    async (context, game, { page }) => inPlace(await view(context, game, page)),
    traits,
  ),
  onGameButton(
    HIDE,
    async (context, game, { page, hide }) => {
      const { db, person } = context;
      const player = await changePlayer(db, person.id, { privateLetters: flag(hide) });
      return inPlace(await view({ ...context, player }, game, page));
    },
    traits,
  ),
];

async function view(context: Context, own: GameView, askedPage: number): Promise<View> {
  const { colours, person, player, results, server, t } = context;
  const { id, day, language } = own;
  if (day === null || !own.ending) return { content: t.wordle.notFinished };
  const others = (await results.tables.ofDay(server.guildId, day))
    .filter((result) => result.game.id === ownGame(language).id && result.player.id !== person.id)
    .map((result) => result.player);
  const { page, pages, shown } = pageOf(others, FINISHERS_A_PICTURE, askedPage);
  const file = await picture(context, own, day, shown);

  const words = t.wordle.others;
  const isHidden = player.privateLetters === 1;

  return {
    panels: [{ file }],
    embed: {
      title: pages > 1 ? `${gameTitle(t, own)} · ${page}/${pages}` : gameTitle(t, own),
      color: ACCENT.open,
      description: `${file ? '' : words.none} ${isHidden ? words.hidden : words.shown}`.trim(),
      footer: file && legendOf(t, colours),
    },
    buttons: [
      ...turnButtons(t, { page, pages }, (page) => PAGE.write({ id, page })),
      button(
        HIDE.write({ id, page, hide: !isHidden }),
        isHidden ? words.showButton : words.hideButton,
      ),
    ],
  };
}

async function picture(
  context: Context,
  own: GameView,
  day: number,
  people: readonly Person[],
): Promise<Upload | undefined> {
  const { colours, db, t } = context;
  const ids = people.map(({ id }) => id);
  const games = await gamesOfDays(db, ids, own.language, [day]);
  const finishers = await Promise.all(
    people.flatMap((person) => {
      const game = games.find(({ userId }) => userId === person.id);
      return game && isOver(game) ? [finisherOf(context, person, game)] : [];
    }),
  );
  if (finishers.length === 0) return undefined;
  const describe = ({ portrait, score, rows }: Finisher): string => {
    if (rows.length === 0) return `${portrait.name}, ${score}.`;
    const guesses = rows.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? '' : cell.letter)).join(''),
    );
    const shown = guesses.filter(Boolean).join(', ') || t.wordle.others.privateLetters;
    return `${portrait.name}, ${score}: ${shown}.`;
  };
  return {
    name: 'finishers.png',
    alt: finishers.map(describe).join(' '),
    data: await context.worker.draw('finishers', { finishers, colours }),
  };
}

/** Where letters are not to be seen, a row has only its colours. */
async function finisherOf(context: Context, person: Person, game: Game): Promise<Finisher> {
  const { db, faces, server, t } = context;
  const { privateLetters, optedOut } = await loadPlayer(db, person.id);
  const isHidden = (guess = ''): boolean =>
    privateLetters === 1 || optedOut === 1 || offends(server, game.language, guess);
  return {
    portrait: await faces.portrait(t, person, 'small'),
    score: gameScore(game),
    rows: rowsOf(game).map((row, turn) => (isHidden(game.guesses[turn]) ? marksOf(row) : row)),
  };
}
