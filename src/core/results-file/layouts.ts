import type { GameFacts } from '../dailies/model/game.ts';
import { MAX_CELLS, type Sheet, type TableRow } from '../tables/rows.ts';
import { type Block, blocksOf, isNumberHeading, isSummary, lettersOf, SAMPLE } from './blocks.ts';
import { readDate } from './dates.ts';
import { numberedDay } from './days.ts';

const HEADING = {
  names:
    /^(?:YOUR|PLAYER|USER)?(?:NAME|PLAYER|USER|WHO|NAAM|SPELER|SPIELER|NOM|JOUEUR|NOMBRE|JUGADOR|NOME|JOGADOR|ΟΝΟΜΑ|ΠΑΙΚΤΗΣ)$/,
  scores:
    /^(?:YOUR)?(?:SCORE|GUESSES|TRIES|ATTEMPTS|MISTAKES|RESULT(?:AAT|AT|ADO)?|POGINGEN|BEURTEN|VERSUCHE|ERGEBNIS|ESSAIS|INTENTOS|TENTATIVAS|ΣΚΟΡ|ΑΠΟΤΕΛΕΣΜΑ)$/,
  times: /^(?:YOUR)?(?:TIME|SECONDS|TIJD|ZEIT|TEMPS|TIEMPO|TEMPO|ΧΡΟΝΟΣ)$/,
  points: /^(?:POINTS|PUNTEN|PUNKTE|PUNTOS|PONTOS|ΠΟΝΤΟΙ)$/,
  games: /^(?:GAME|SPEL|SPIEL|JEU|JUEGO|JOGO|ΠΑΙΧΝΙΔΙ)$/,
};
const SCORE = /^(?:\d|x$)/i;

/** The tables of a sheet, whether its rows are puzzles, players or single results. */
export function tablesOf(sheet: Sheet, game: GameFacts): Block[] {
  const list = listOf(sheet, game);
  if (list) return [list];
  const corner = sheet.rows
    .slice(0, SAMPLE.rows)
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, SAMPLE.rows) }));
  const scoresRead = (read: typeof blocksOf): number =>
    scoresIn(read({ ...sheet, rows: corner }, game), game);
  // A row of scores such as 4/6 can pass for dates, so the usual way has the benefit of the doubt.
  const isTurned = scoresRead(turnedBlocks) > 2 * scoresRead(blocksOf);
  return (isTurned ? turnedBlocks : blocksOf)(sheet, game);
}

/** A table with one result to a row, as a form collects them. Its headings give it away. */
function listOf({ name: sheet, rows }: Sheet, game: GameFacts): Block | undefined {
  const { unit } = game.scoring;
  for (const [top, header] of rows.slice(0, SAMPLE.rows).entries()) {
    const headings = header.cells.slice(0, SAMPLE.columns).map(lettersOf);
    const headed = (pattern: RegExp): number[] =>
      headings.flatMap((heading, column) => (pattern.test(heading) ? column : []));
    const [names] = headed(HEADING.names);
    const [scores] = [
      ...(unit === 'seconds' ? headed(HEADING.times) : []),
      ...headed(HEADING.scores),
      ...(unit === 'points' ? headed(HEADING.points) : []),
    ];
    if (names === undefined || scores === undefined) continue;

    const sample = rows.slice(top + 1, top + SAMPLE.rows);
    const others = [...headings.keys()].filter((column) => column !== names && column !== scores);
    const holding = (test: (cell: string) => unknown): number[] =>
      others.filter(
        (column) =>
          sample.filter(({ cells }) => test(cells[column] ?? '')).length >= sample.length / 2,
      );
    const numbers = holding((cell) => numberedDay(game, cell)).find((column) =>
      isNumberHeading(header.cells[column], game),
    );
    const [dates] = holding(readDate).filter((column) => column !== numbers);
    const games = headed(HEADING.games).find((column) => column !== numbers);
    // Beside players' columns, "Player" and "Score" are those of the day's winner.
    const players = holding((cell) => SCORE.test(cell)).filter(
      (column) =>
        ![dates, numbers].includes(column) &&
        !isSummary(header.cells[column] ?? '') &&
        !Object.values(HEADING).some((pattern) => pattern.test(headings[column] ?? '')),
    );
    if ((dates ?? numbers) === undefined || players.length > 1) continue;
    const list = { names, scores, games };
    return { sheet, header, rows: rows.slice(top + 1), dates, numbers, list };
  }
  return undefined;
}

/** The tables that a sheet has once its columns are taken for rows. */
function turnedBlocks({ name, rows }: Sheet, game: GameFacts): Block[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width * rows.length > MAX_CELLS) return [];
  const columns = Array.from(
    { length: width },
    (_, column): TableRow => ({
      line: column + 1,
      cells: rows.map(({ cells }) => cells[column] ?? ''),
    }),
  ).filter(({ cells }) => cells.some(Boolean));
  const turnedLines = rows.map(({ line }) => line);
  return blocksOf({ name, rows: columns }, game).map((block) => ({ ...block, turnedLines }));
}

/** How many cells look like a score, and have both a puzzle and a name. */
function scoresIn(blocks: readonly Block[], game: GameFacts): number {
  return blocks.flatMap(({ header, rows, dates, numbers }) => {
    const key = dates ?? numbers ?? 0;
    return rows
      .filter(({ cells }) => readDate(cells[key] ?? '') ?? numberedDay(game, cells[key]))
      .flatMap(({ cells }) =>
        cells.filter((cell, column) => column !== key && header.cells[column] && SCORE.test(cell)),
      );
  }).length;
}
