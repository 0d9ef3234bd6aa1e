import { type AnalysisStep, analyse } from '../../core/coach/analysis.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import type { Wordle } from '../../core/wordle/rules.ts';
import { coachVocabulary } from '../../words/coach-vocabulary.ts';
import { drawOnce } from './drawn.ts';
import { serve } from './serve.ts';

/** The jobs of the thread that stays: each takes milliseconds and little memory. */
const JOBS = {
  analyse: analyseGame,
  draw: drawOnce,
};

export type Jobs = typeof JOBS;

serve(JOBS);

/** The coach's lists are read anew each time, which takes milliseconds and keeps the thread small. */
function analyseGame(language: WordLanguage, game: Wordle): AnalysisStep[] {
  return analyse(game, coachVocabulary(language, game.answer.length));
}
