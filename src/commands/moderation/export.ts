import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import Papa from 'papaparse';
import { ALL_TIME, type Days, isoDate } from '../../core/calendar.ts';
import { puzzleNumber } from '../../core/dailies/index.ts';
import { exportedGame } from '../../core/results-file/export.ts';
import { daysOfYear } from '../../core/year/days.ts';
import { privately } from '../../discord/answer.ts';
import { nextDayWithResults, type PlayerResult, resultsOfDay } from '../../store/results.ts';
import type { Db } from '../../store/tables.ts';
import { command } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';

const HEADER = 'day,game,number,user_id,name,won,score,unit,points,source';
/** Without it, Excel reads the file in the computer's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';
const NEWLINE = '\r\n';
/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_READ_AS_TEXT = /^\s*[=+\-@]|^[\t\r]|^\d[\de\s.,:/%-]*$|^(?:true|false)$/i;
/** A Dutch or Greek spreadsheet splits a line at semicolons, so a cell can start after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@])/g;
/** Discord's limit for a file in a server without boosts. */
const MAX_FILE_BYTES = 10 * 1024 * 1024;

export const exportCommand = command({
  name: 'results export',
  description: (t) => t.moderation.exportCommand,
  requires: [byManager],
  weight: 10,
  options: { year: option.integer((t) => t.moderation.yearOption, { min: 2021, max: 2200 }) },
  async run({ longReads, results, server, t: { moderation: t } }, { year }) {
    await results.membership.checkAll(server.guildId);
    const db = await longReads.for({ guildId: server.guildId });
    const { csv, rows } = await resultsCsv(db, server.guildId, year ? daysOfYear(year) : ALL_TIME);
    const isPacked = csv.length > MAX_FILE_BYTES;
    const data = isPacked ? await promisify(gzip)(csv) : csv;
    if (data.length > MAX_FILE_BYTES) return privately(t.exportTooLarge(rows));
    const name = `results${year ? `-${year}` : ''}.csv${isPacked ? '.gz' : ''}`;
    return privately({ content: t.exported(rows), file: { name, alt: t.exportAlt, data } });
  },
});

/** Reads a day at a time, so that a large server's export holds up nobody's move. */
async function resultsCsv(
  db: Db,
  guildId: string,
  { first, last }: Days,
): Promise<{ csv: Buffer; rows: number }> {
  const parts = [Buffer.from(BYTE_ORDER_MARK + HEADER + NEWLINE)];
  let rows = 0;
  let day = await nextDayWithResults(db, guildId, first);
  while (day !== undefined && day <= last) {
    const results = await resultsOfDay(db, guildId, day);
    if (results.length > 0) parts.push(Buffer.from(Papa.unparse(results.map(cellsOf)) + NEWLINE));
    rows += results.length;
    await nextTurn();
    day = await nextDayWithResults(db, guildId, day + 1);
  }
  return { csv: Buffer.concat(parts), rows };
}

function cellsOf(result: PlayerResult): unknown[] {
  const { day, game, player, won, score, points, source } = result;
  const { unit } = game.scoring;
  return [
    isoDate(day),
    exportedGame(game),
    puzzleNumber(result),
    player.id,
    asText(player.name),
    won,
    score,
    unit,
    points,
    source,
  ];
}

function asText(name: string): string {
  const prefix = NOT_READ_AS_TEXT.test(name) ? "'" : '';
  return prefix + name.replace(FORMULA_AFTER_SEMICOLON, ";'");
}
