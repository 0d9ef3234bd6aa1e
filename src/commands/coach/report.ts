import { bold, subtext } from 'discord.js';
import type { AnalysisStep } from '../../core/coach/analysis.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import type { Wordle } from '../../core/wordle/rules.ts';
import { score } from '../../core/wordle/scoring.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import { numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Context } from '../kit/context.ts';

/** Analyses share one worker, so each counts for more toward the flood limit. */
export const ANALYSIS_WEIGHT = 5;

/** A sentence for each turn, and a picture of the figures. */
export async function report(
  { colours, t, worker }: Context,
  { answer, guesses, hard, language }: Wordle & { language: WordLanguage },
): Promise<Answer> {
  if (guesses.length === 0) return privately(t.coach.nothingToAnalyse);
  const steps = await worker.analyse(language, { answer, guesses, hard });
  const summary = t.coach.summary(mean(steps, 'skill'), mean(steps, 'luck'));
  const view = {
    title: t.coach.title,
    summary,
    labels: t.coach.labels,
    colours,
    steps: steps.map((step) => ({
      ...step,
      row: score(answer, step.guess),
      left: step.guess === answer ? '–' : numberText(t, step.left),
    })),
  };
  const data = await worker.draw('analysis', view);
  const figures = steps.map(({ guess, left, skill, luck }) =>
    t.coach.stepAlt(guess, guess === answer ? 0 : left, skill, luck),
  );
  const sentences = steps.map((step) =>
    t.general.labelled(bold(step.guess), comment(t, step, answer)),
  );
  const legends = [t.coach.legend, ...(colours === 'shapes' ? [t.help.legend.shapes] : [])];
  return privately({
    content: [...sentences, ...legends.map(subtext)].join('\n'),
    file: { name: 'analysis.png', alt: `${summary}. ${figures.join(' ')}`, data },
  });
}

function comment(t: Messages, step: AnalysisStep, answer: string): string {
  const verdict = t.coach.verdicts[step.verdict](step.best);
  // What a wasted turn leaves was told on the line before.
  return step.verdict === 'wasted' ? verdict : `${verdict} ${outcome(t, step, answer)}`;
}

function outcome(t: Messages, { guess, left, words }: AnalysisStep, answer: string): string {
  if (guess === answer) return t.coach.solved;
  return words.length > 0 ? t.coach.wordsLeft(words) : t.coach.manyLeft(numberText(t, left));
}

function mean(steps: readonly AnalysisStep[], key: 'skill' | 'luck'): number {
  return Math.round(steps.reduce((sum, step) => sum + step[key], 0) / steps.length);
}
