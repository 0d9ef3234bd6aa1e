import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPhrase } from '../../src/core/hangman/phrase.ts';
import { SCENES } from '../../src/core/hangman/scenes.ts';
import { drawHangman } from '../../src/render/hangman/board.ts';
import { hangmanView } from '../../src/render/hangman/view.ts';
import { layOut } from '../../src/render/hangman/word-layout.ts';
import { area, decode } from './pixels.ts';

const WOOD = '#a9683a';
const MISSES = [...'CDEFGHIJKL'];

const view = (written, guesses = [], { scene = 'gallows', isOver = false, language = 'en' } = {}) =>
  hangmanView({ word: written, language, guesses }, { scene, colours: 'normal' }, isOver);
const spell = (slots) => slots.map(({ sign }) => sign ?? '_').join('');

describe.each(SCENES)('the scene %s', (scene) => {
  it('changes with each miss, and with a win', () => {
    const blank = view('banana', [], { scene });
    const pictures = [
      ...Array.from({ length: 11 }, (_, misses) => drawHangman({ ...blank, misses })),
      drawHangman({ ...blank, misses: 4, isWon: true }),
    ];
    const scenes = pictures.map((picture) => {
      const { width, data } = decode(picture);
      return data.filter((_, at) => (at / 4) % width < 290).toString('base64');
    });
    expect(new Set(scenes).size).toBe(12);
  });

  it('has a gallows only if it says so', () => {
    const lost = drawHangman(view('banana', MISSES, { scene }));
    expect(area(lost, WOOD) > 0).toBe(scene === 'gallows');
  });
});

it('draws two words alike until a guess tells them apart', () => {
  const guesses = ['A', 'X'];
  expect(drawHangman(view('banana', guesses))).toEqual(drawHangman(view('pajama', guesses)));
  expect(drawHangman(view('banana', ['B']))).not.toEqual(drawHangman(view('pajama', ['B'])));
});

it('lays out a Hebrew phrase from the right before any letter is tried', () => {
  const word = (written) => drawHangman({ ...view(written), keys: [] });
  expect(word('של עולם')).toEqual(word('wide us'));
  expect(word('של עולם')).not.toEqual(word('us wide'));
});

it('shows signs from the start, and letters as they are written', () => {
  expect(spell(view('Mañana, 2!', ['N']).slots)).toBe('__Ñ_N_, 2!');
  expect(spell(view('Mañana, 2!', ['A']).slots)).toBe('_A_A_A, 2!');
  expect(spell(view('Mañana, 2!', ['A'], { isOver: true }).slots)).toBe('MAÑANA, 2!');
});

it.each([
  ['banana', ['A', 'X', 'CHERRY'], 26, 'A hit, X miss'],
  ['λόγος', ['Σ'], 24, 'Σ hit'],
  ['жук', ['Ж', 'Я'], 2, 'Ж hit, Я miss'],
  ['schön', ['O', 'Ö'], 29, 'O miss, Ö hit', 'de'],
  ['bœuf', ['Œ'], 26, 'E hit, O hit'],
])('%s after %j has %i keys: %s', (word, guesses, count, tried, language = 'en') => {
  const { keys } = view(word, guesses, { language });
  const marked = keys.filter(({ state }) => state !== 'untried');
  expect(keys).toHaveLength(count);
  expect(marked.map(({ letter, state }) => `${letter} ${state}`).join(', ')).toBe(tried);
});

it.each([
  ['cat', 76, 'CAT'],
  ['refrigerator', 50, 'REFRIGERATOR'],
  ['the lion king forever', 52, 'THE LION/KING FOREVER'],
  ['arbeidsongeschiktheidsverzekering', 30, 'ARBEIDSONGESCHIKT…/HEIDSVERZEKERING'],
])('lays out %s', (written, pitch, expected) => {
  const layout = layOut(view(written, [], { isOver: true }).slots, 616);
  expect([layout.pitch, layout.lines.map(spell).join('/')]).toEqual([pitch, expected]);
});

it('fits any phrase that a host may give in a picture wider than it is high', () => {
  const phrase = fc.stringMatching(/^[aWi]{2}[aWi ,'3&?-]{0,78}$/, { size: 'max' });
  fc.assert(
    fc.property(phrase, (typed) => {
      const checked = checkPhrase(typed, 'en');
      fc.pre(checked.ok);
      const { width, height } = decode(drawHangman(view(checked.written, ['A'])));
      expect(height).toBeLessThan(width);
    }),
    { numRuns: 30 },
  );
});
