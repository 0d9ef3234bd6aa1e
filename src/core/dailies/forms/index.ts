import { decodeGrid } from '../model/cells.ts';
import type { Form, GameDefinition } from '../model/definition.ts';
import type { DailyGame, Reader } from '../model/game.ts';
import type { Scoring } from '../model/scoring.ts';
import { guessReader, MARK_LEGEND } from './guesses.ts';
import { textReader } from './text.ts';

export function gameFrom<Id extends string>(definition: GameDefinition<Id>): DailyGame<Id> {
  const { forms, legend = MARK_LEGEND, ...facts } = definition;
  return {
    ...facts,
    readers: forms.map((form) => readerOf(form, facts.scoring)),
    grid: ({ grid }) => decodeGrid(grid, legend),
  };
}

export function readerOf(form: Form, scoring: Scoring): Reader {
  return 'title' in form ? guessReader(form) : textReader(form, scoring);
}
