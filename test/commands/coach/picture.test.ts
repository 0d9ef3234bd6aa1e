import { describe, expect, it } from 'vitest';
import { score } from '../../../src/core/wordle/scoring.ts';
import { analysisDrawing } from '../../../src/render/analysis.ts';
import { markPaint } from '../../../src/render/theme.ts';
import { platesOf, textsOf } from '../../render/pixels.ts';

const LABELS = { left: 'Left', skill: 'Skill', luck: 'Luck' };

function draw({ word = 'CRANE', rows = 1, colours = 'normal', title = 'Game', ...figures }) {
  const step = {
    row: score('ZZZZZZZZ'.slice(-word.length), word),
    left: '1,234',
    skill: 7,
    luck: 8,
  };
  const steps = Array(rows).fill({ ...step, ...figures });
  return analysisDrawing({ title, summary: 'Skill 7', labels: LABELS, steps, colours });
}

const barsOf = (drawing, mark, colours = 'normal') =>
  platesOf(drawing, markPaint(mark, colours).fill);

describe('analysisDrawing', () => {
  it.each(['WORD', 'CRANE', 'WERKWIJS'])('is no taller than wide with six rows of %s', (word) => {
    const drawing = draw({ word, rows: 6 });
    expect(drawing.height).toBeLessThanOrEqual(drawing.width);
    expect(textsOf(drawing).filter((text) => text === '1,234')).toHaveLength(6);
  });

  it.each([
    ['skill', 'correct'],
    ['luck', 'present'],
  ])('fills the %s meter in proportion', (meter, mark) => {
    const [third, full] = [33, 99].map((value) => barsOf(draw({ [meter]: value }), mark)[0]);
    expect(third.width / full.width).toBeCloseTo(1 / 3, 1);
    expect(barsOf(draw({ [meter]: 0 }), mark)).toEqual([]);
  });

  it('obeys the colour setting', () => {
    const drawing = draw({ colours: 'contrast' });
    expect(barsOf(drawing, 'correct', 'contrast')).toHaveLength(1);
    expect(barsOf(drawing, 'correct')).toEqual([]);
  });
});
