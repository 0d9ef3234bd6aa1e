import { describe, expect, it } from 'vitest';
import { score } from '../../../src/core/wordle/scoring.ts';
import { analysisSvg } from '../../../src/render/analysis.ts';
import { markPaint } from '../../../src/render/theme.ts';
import { textsOf } from '../../render/pixels.ts';

const LABELS = { left: 'Left', skill: 'Skill', luck: 'Luck' };

function draw({ word = 'CRANE', rows = 1, colours = 'normal', title = 'Game', ...figures }) {
  const step = {
    row: score('ZZZZZZZZ'.slice(-word.length), word),
    left: '1,234',
    skill: 7,
    luck: 8,
  };
  const steps = Array(rows).fill({ ...step, ...figures });
  return analysisSvg({ title, summary: 'Skill 7', labels: LABELS, steps, colours });
}

const attribute = (tag, name) => Number(tag.match(` ${name}="([\\d.]+)"`)[1]);
const barsOf = (svg, mark, colours = 'normal') =>
  svg.match(/<rect[^>]*>/g).filter((tag) => tag.includes(markPaint(mark, colours).fill));

describe('analysisSvg', () => {
  it.each(['WORD', 'CRANE', 'WERKWIJS'])('is no taller than wide with six rows of %s', (word) => {
    const svg = draw({ word, rows: 6 });
    expect(attribute(svg, 'height')).toBeLessThanOrEqual(attribute(svg, 'width'));
    expect(textsOf(svg).filter((text) => text === '1,234')).toHaveLength(6);
  });

  it.each([
    ['skill', 'correct'],
    ['luck', 'present'],
  ])('fills the %s meter in proportion', (meter, mark) => {
    const [third, full] = [33, 99].map((value) => barsOf(draw({ [meter]: value }), mark)[0]);
    expect(attribute(third, 'width') / attribute(full, 'width')).toBeCloseTo(1 / 3, 1);
    expect(barsOf(draw({ [meter]: 0 }), mark)).toEqual([]);
  });

  it('obeys the colour setting', () => {
    const svg = draw({ colours: 'contrast' });
    expect(barsOf(svg, 'correct', 'contrast')).toHaveLength(1);
    expect(barsOf(svg, 'correct')).toEqual([]);
  });
});
