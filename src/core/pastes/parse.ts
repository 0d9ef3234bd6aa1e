import type { Result } from '../games.ts';
import { type GridRefusal, readGrid } from './grid.ts';
import { type HeaderRefusal, sectionsOf } from './header.ts';
import { plainText, withoutQuotes } from './markup.ts';

export type PasteRefusal = HeaderRefusal | GridRefusal | 'quoted';
export type Paste =
  { ok: true; results: readonly [Result, ...Result[]] } | { ok: false; code: PasteRefusal };

// Nearly every message that the bot sees stops here.
const GAME_NAME = /rdle|wordhall/i;

/** Every tracked result in a message, in order, or else the reason why there is none. */
export function parsePaste(message: string): Paste {
  if (!GAME_NAME.test(message)) return { ok: false, code: 'no-header' };
  const text = plainText(message);
  const own = withoutQuotes(text);
  const readings = readingsOf(own);
  const [first, ...rest] = readings.filter(isResult);
  if (first) return { ok: true, results: [first, ...rest] };

  const refusals = readings.filter((reading) => typeof reading === 'string');
  const ofTrackedGame = refusals.find((code) => code !== 'no-header' && code !== 'other-game');
  if (ofTrackedGame) return { ok: false, code: ofTrackedGame };
  if (own !== text && readingsOf(text).some(isResult)) return { ok: false, code: 'quoted' };
  return { ok: false, code: refusals.includes('other-game') ? 'other-game' : 'no-header' };
}

function readingsOf(text: string): (Result | PasteRefusal)[] {
  return sectionsOf(text).map(({ header, body }) => {
    if (typeof header === 'string') return header;
    const rows = readGrid(header, body);
    return typeof rows === 'string' ? rows : { ...header, rows };
  });
}

function isResult(reading: Result | PasteRefusal): reading is Result {
  return typeof reading !== 'string';
}
