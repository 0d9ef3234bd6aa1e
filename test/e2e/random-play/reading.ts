import Papa from 'papaparse';
import { MESSAGES } from '../../../src/i18n/messages.ts';
import { buttonsOf, textOf } from '../../support/messages.ts';
import { dayOf } from './model/calendar.ts';
import { GAMES } from './model/games.ts';

// Reads the facts out of the bot's messages, in whichever language, and passes over the rest.

/** A phrase of the bot's in each of its languages. */
const wordings = (phrase) => [...new Set(Object.values(MESSAGES).map(phrase))];
const says = (text, phrase) => wordings(phrase).some((words) => text.includes(words));

const GAME = Object.values(GAMES)
  .map(({ name }) => name)
  .join('|');
const TITLE = `(${GAME}) (\\d[\\d,.]*\\d)`;
const SCORE = '([1-6X]/6|\\d+:\\d\\d)';

const titleFrom = (game, number) => `${game} ${number.replace(/\D/g, '')}`;
const lineFrom = (title, name, score, isChanged) =>
  `${title}: ${name} ${score}${isChanged ? ' changed' : ''}`;
const matches = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'gu'))];
const altsOf = ({ attachments }, name = '') =>
  attachments.filter((file) => file.name.startsWith(name)).map(({ alt }) => alt);

/** Finds the figure in a phrase such as "3 crowns". */
function figureIn(text, phrase) {
  const forms = [1, 2].flatMap((amount) =>
    wordings((t) => phrase(t)(amount)).map((words) => words.replace(/\d/, '(\\d[\\d,.:]*\\d|\\d)')),
  );
  const found = forms.map((form) => new RegExp(form).exec(text)?.[1]).find(Boolean);
  return found?.replace(',', '.');
}

/** The custom id of the button with a label, if the message has one. */
export function buttonOf(message, label) {
  return buttonsOf(message).find((button) => wordings(label).includes(button.label))?.custom_id;
}

export const isReminder = ({ content }) => says(content, (t) => t.reminders.reminder);

/** The word that a private board is about. */
export function readTitle(board) {
  const [[, game, number] = []] = matches(board.embeds[0]?.title ?? '', TITLE);
  return game ? titleFrom(game, number) : textOf(board);
}

/** The day of a `kind` of message, which is 'recap' or 'board'. Undefined for any other. */
export function dayShown({ attachments: [file] }, kind) {
  const date = new RegExp(`^${kind}-(\\d{4}-\\d\\d-\\d\\d)`).exec(file?.name)?.[1];
  return date && dayOf(date);
}

/** The results in the picture of a day. */
export function readDay(message) {
  const lines = matches(altsOf(message)[0], `${TITLE}: ([^.]*)`).flatMap(([, game, number, all]) =>
    matches(all, `(\\w+) ${SCORE}( \\()?`).map(([, name, score, mark]) =>
      lineFrom(titleFrom(game, number), name, score, mark),
    ),
  );
  return lines.sort();
}

export function readRecap(recap, names) {
  const text = recap.embeds[0].description;
  return {
    results: readDay(recap),
    winners: matches(text, `👑 ${TITLE}: (.*)`)
      .flatMap(([, game, number, line]) =>
        names
          .filter((name) => line.includes(name))
          .map((name) => `${titleFrom(game, number)}: ${name}`),
      )
      .sort(),
    streak: Number(figureIn(text, (t) => t.recap.streak) ?? 0),
    words: matches(text, `${TITLE}.*\\|\\|(.+?)\\|\\|`).map(([, game, number, word]) => [
      titleFrom(game, number),
      word.normalize('NFD').replace(/\P{L}/gu, '').toUpperCase(),
    ]),
    podiums: altsOf(recap)
      .filter((alt) =>
        ['week', 'month'].some((unit) => says(alt, (t) => t.recap.podiumTitle[unit])),
      )
      .map((alt) => ({
        game: new RegExp(GAME).exec(alt)[0],
        rows: rowsIn(alt).map(({ average, crowns, ...row }) => row),
      })),
  };
}

export const readTable = (message) => rowsIn(altsOf(message, 'leaderboard')[0]);

function rowsIn(alt) {
  return matches(alt, '(\\d+)\\. (\\w+): (.*?)\\.(?= \\d+\\. | \\p{Lu}|$)').map(
    ([, place, name, facts]) => ({
      place: Number(place),
      name,
      points: Number(figureIn(facts, (t) => t.leaderboard.amounts.points)),
      average: figureIn(facts, (t) => t.leaderboard.amounts.average),
      crowns: Number(figureIn(facts, (t) => t.leaderboard.amounts.crowns)),
      changed: says(facts, (t) => t.leaderboard.changed),
    }),
  );
}

/** Nothing, for a message that is no card. */
export function readCard(message) {
  return altsOf(message, 'result')
    .flatMap((alt) =>
      matches(alt, `${TITLE}, ${SCORE}\\.( \\p{L}+\\.)?`).map(([, game, number, score, mark]) =>
        lineFrom(titleFrom(game, number), alt.split(':')[0], score, mark),
      ),
    )
    .sort();
}

export function readStatistics(message) {
  const [alt] = altsOf(message, 'stats');
  if (!alt) return undefined;
  const figure = (label) => figureIn(alt, (t) => (amount) => `${t.stats[label]}: ${amount}`);
  return {
    played: Number(figure('played')),
    average: figure('average'),
    currentStreak: Number(figure('currentStreak')),
    bestStreak: Number(figure('bestStreak')),
  };
}

export function readCsv({ attachments: [file] }) {
  const { data } = Papa.parse(file.data.toString(), { header: true, skipEmptyLines: true });
  return data.map((row) => `${row.day} ${row.game} ${row.name} ${row.score} ${row.points}`).sort();
}

export function readPersonalExport({ attachments: [file] }) {
  const kept = JSON.parse(file.data);
  return {
    results: kept.results
      .map(({ server, day, game, score }) => `${server ?? 'own'} ${day} ${game} ${score ?? ''}`)
      .sort(),
    games: kept.games.length,
    hasReminder: kept.reminders.length > 0,
    messages: kept.messages.length,
  };
}
