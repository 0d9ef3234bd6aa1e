import { yearOf } from '../../core/calendar.ts';
import { DATE_ORDERS } from '../../core/results-file/dates.ts';
import { factsOf, type Question } from '../../core/results-file/model.ts';
import { type Choice, select } from '../../discord/controls.ts';
import { plain, shortened } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { datesText } from '../../i18n/formats.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import { playedFirst } from '../kit/game-option.ts';
import type { Draft } from './draft.ts';
import { ANSWER } from './ids.ts';
import { placeText } from './wording.ts';

const YEARS_OFFERED = 12;
const TEXT_LENGTH = 40;

export async function questionOf(context: Context, draft: Draft, asked: Question): Promise<View> {
  const [content, choices] = await wordingOf(context, asked);
  const id = ANSWER.write({ draft: draft.id, ask: asked.ask });
  return { content, rows: [select(id, choices, { placeholder: context.t.fileImport.choose })] };
}

/** What a choice adds to a draft's answers. */
export function answerOf(
  { catalogues, server }: Context,
  ask: Question['ask'],
  choice: string,
): Draft['answers'] {
  if (ask === 'sheet') return { sheet: choice === 'all' ? choice : Number(choice) };
  if (ask === 'year') return { year: Number(choice) };
  if (ask === 'dateOrder') return { dateOrder: DATE_ORDERS.find((order) => order === choice) };
  const game = catalogues.of(server.guildId).game(choice);
  return { game: game && factsOf(game) };
}

async function wordingOf(context: Context, question: Question): Promise<[string, Choice[]]> {
  const { server, t } = context;
  const say = t.fileImport;
  if (question.ask === 'game') return [say.whichGame, await playedFirst(context)];
  if (question.ask === 'sheet') {
    const sheets = question.sheets.map(({ index, name }) => ({
      value: String(index),
      label: say.sheet(shortened(name, TEXT_LENGTH)),
    }));
    return [say.whichSheet, [{ value: 'all', label: say.allSheets }, ...sheets]];
  }

  const cell = plain(placeText(question.cell, TEXT_LENGTH));
  if (question.ask === 'dateOrder') {
    const dates = question.readings.map(({ order, day }) => ({
      value: order,
      label: datesText(t, { first: day, last: day }),
    }));
    return [say.whichDate(cell), dates];
  }
  const thisYear = yearOf(serverDay(context, server));
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back);
  const likelyFirst = [...new Set([question.likely, ...years])].map(String);
  return [say.whichYear(cell), likelyFirst.map((year) => ({ value: year, label: year }))];
}
