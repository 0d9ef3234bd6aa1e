import { subtext } from 'discord.js';
import { marksOf } from '../../core/wordle/scoring.ts';
import { publicly } from '../../discord/answer.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { DEFAULT_SIZE, drawGrid } from '../../render/grid.ts';
import type { Context } from '../kit/context.ts';
import type { FormAnswer } from '../kit/form.ts';
import { offends } from '../kit/screen.ts';
import { describeMarks, describeRows } from '../views/alt-text.ts';
import { checkGrid, type GridRequest } from './check.ts';

const USUAL_PIXELS = 500_000;
const USUAL_LETTER = /^[A-ZΑ-Ω]$/;
/** A large grid counts as further uses toward the flood limit: the largest as twenty. */
const PIXELS_A_USE = 200_000;
/** So does a long one, before it is checked: that takes the bot's own thread some milliseconds. */
const CHARACTERS_A_USE = 400;
/** So that a file which is too long is told so, and does not lock its sender out. */
const MOST_USES_TO_CHECK = 20;

export async function postGrid(context: Context, request: GridRequest): Promise<FormAnswer> {
  const usesToCheck = Math.min(
    MOST_USES_TO_CHECK,
    Math.floor(request.guesses.length / CHARACTERS_A_USE),
  );
  if (!context.flood.admits(context.person.id, usesToCheck)) {
    return { refusal: context.t.general.trouble.flooded };
  }
  const checked = checkGrid(context.t, request);
  if ('cause' in checked) return { refusal: context.t.grid.refused(checked.cause) };

  const { rows, pixels } = checked;
  const { style } = request;
  if (style.letters && offends(context.server, context.publicLanguage, request.guesses)) {
    return { refusal: context.t.general.offensive };
  }
  const furtherUses = Math.floor(pixels / PIXELS_A_USE);
  if (furtherUses > 0 && !context.flood.admits(context.person.id, furtherUses)) {
    return { refusal: context.t.general.trouble.flooded };
  }

  const t = MESSAGES[context.publicLanguage];
  const described = style.letters ? describeRows(t, rows) : describeMarks(t, rows.map(marksOf));
  const alt = `${t.alt.grid(rows.length, rows[0]?.length ?? 0)} ${described}`;
  const legend = style.colours === 'shapes' ? subtext(t.help.legend.shapes) : undefined;
  // A usual grid is made of cached tiles in a millisecond. Any other can take a second.
  const isUsual =
    style.size === DEFAULT_SIZE &&
    pixels <= USUAL_PIXELS &&
    (!style.letters || rows.flat().every(({ letter }) => USUAL_LETTER.test(letter)));
  const data = isUsual ? drawGrid(rows, style) : await context.worker.draw('grid', { rows, style });
  return publicly({ content: legend, file: { name: 'grid.png', alt, data } });
}
