import type { GameFacts } from '../dailies/model/game.ts';
import { columnName, type Sheet, type TableRow } from '../tables/rows.ts';
import type { Collector } from './collector.ts';
import { daysOf, hadPuzzle, numberedDay } from './days.ts';
import type { Place, Question, ReadOptions } from './model.ts';
import { canWinWith, exportedScore, wholeNumber } from './scores.ts';

const NEEDED = ['day', 'game', 'user_id', 'name', 'won', 'score'] as const;
type Field = (typeof NEEDED)[number] | 'number' | 'points';

const USER_ID = /^'?(\d{17,20})(?:\.0)?$/;
/** A spreadsheet keeps 15 digits of a number, and puts zeros for the rest. */
const ROUNDED_ID = /^\d{15}0{2,}$/;
const NAME_AND_ID = /^(.{1,100}) \(([\w-]{1,50})\)$/;

/** How an export names a game. The id of a taught game means nothing outside its server. */
export function exportedGame({ id, name, scoring }: GameFacts): string {
  return scoring.byPlacing ? `${name} (${id})` : id;
}

export function isExportHeader({ cells }: TableRow): boolean {
  const headings = cells.slice(0, 50).map(headingOf);
  return NEEDED.every((name) => headings.includes(name));
}

/** Reads what `/results export` wrote, also after a spreadsheet has saved it again. */
export function readExport(
  { name: sheet, rows }: Sheet,
  options: ReadOptions,
  found: Collector,
): Question | undefined {
  const top = rows.findIndex(isExportHeader);
  const columns = new Map(rows[top]?.cells.map((cell, column) => [headingOf(cell), column]));
  const textOf = ({ cells }: TableRow, field: Field): string =>
    cells[columns.get(field) ?? -1] ?? '';
  const placeOf = (row: TableRow, field: Field): Place => ({
    sheet,
    line: row.line,
    column: columnName(columns.get(field) ?? 0),
    text: textOf(row, field),
  });
  const gameIn = gameFinder(options.game ? [options.game] : options.games);
  const body = rows.slice(top + 1).flatMap((row) => {
    const cell = textOf(row, 'game');
    const game = gameIn(cell);
    // Two exports pasted together repeat the header.
    if (cell.toLowerCase() === 'game' || (options.game && !game)) return [];
    // A number says which puzzle it was, whatever a spreadsheet has made of the date.
    if (game) return { row, game, day: numberedDay(game, textOf(row, 'number')) };
    found.refuse(placeOf(row, 'game'), 'game');
    return [];
  });
  const days = body.every(({ day }) => day !== undefined)
    ? []
    : daysOf(
        body.map(({ row }) => placeOf(row, 'day')),
        options,
      );
  if ('code' in days) return days;

  const areRounded = body.every(({ row }) => ROUNDED_ID.test(textOf(row, 'user_id')));
  for (const [index, { row, game, day = days[index] }] of body.entries()) {
    const written = textOf(row, 'score');
    const score = written === '' ? null : exportedScore(game.scoring, written);
    const won = hasWon(textOf(row, 'won'), textOf(row, 'points'));
    const userId = areRounded ? undefined : USER_ID.exec(textOf(row, 'user_id'))?.[1];
    const name = textOf(row, 'name').replace(
      /^'(?=[=+\-@\d\s]|true$|false$)|(?<=;)'(?=[\s"]*[=+\-@])/gi,
      '',
    );
    const isPossible = won
      ? typeof score === 'number' && canWinWith(game.scoring, score)
      : game.scoring.loss !== null;
    if (day === undefined) found.refuse(placeOf(row, 'day'), 'date');
    else if (!hadPuzzle(game, day, options.today)) found.refuse(placeOf(row, 'day'), 'no-puzzle');
    else if (!userId && !name) found.refuse(placeOf(row, 'user_id'), 'player');
    else if (won === undefined) found.refuse(placeOf(row, 'won'), 'score');
    else if (score === undefined || !isPossible) found.refuse(placeOf(row, 'score'), 'score');
    else {
      const result = { game: game.id, day, won, score, hard: false };
      found.add({ name, userId }, result, () => placeOf(row, 'score'));
    }
  }
  return undefined;
}

/** A taught game is found by its id in the server that taught it, and in any other by its name. */
function gameFinder(games: readonly GameFacts[]): (cell: string) => GameFacts | undefined {
  const byId = new Map(games.map((game) => [game.id, game]));
  const byName = new Map(games.map((game) => [game.name.toLowerCase(), game]));
  return (cell) => {
    const text = cell.toLowerCase();
    const [, name = '', id = text] = NAME_AND_ID.exec(text) ?? [];
    const namesake = byName.get(name);
    return byId.get(id) ?? (namesake?.scoring.byPlacing ? namesake : undefined);
  };
}

/** A spreadsheet writes `true` in its own language. Then the points tell, as only a loss earns none. */
function hasWon(won: string, points: string): boolean | undefined {
  if (/^(?:true|false)$/i.test(won)) return won.toLowerCase() === 'true';
  const earned = wholeNumber(points);
  return earned === undefined ? undefined : earned > 0;
}

function headingOf(cell: string): string {
  return cell.slice(0, 20).toLowerCase().replace(' ', '_');
}
