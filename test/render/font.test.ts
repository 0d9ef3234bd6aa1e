import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { characters } from '../../src/core/letters.ts';
import { canDraw, drawableName, undrawableLetter } from '../../src/render/font.ts';
import { outlineOf, PLAIN_TEXT } from '../../src/render/outline.ts';

describe('outlineOf', () => {
  it.each(['medium', 'bold'])(
    'has a %s glyph for all that it shapes with Inter alone',
    (weight) => {
      const all = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
      const signs = all.filter((sign) => PLAIN_TEXT.test(sign) && /[^\p{C}\s]/u.test(sign));
      const lacking = [outlineOf('\u{10FFFD}', weight).path, ''];
      expect(signs.filter((sign) => lacking.includes(outlineOf(sign, weight).path))).toEqual([]);
    },
  );

  it('has two weights', () => {
    expect(outlineOf('Ann', 'medium').right).toBeLessThan(outlineOf('Ann', 'bold').right);
  });
});

describe('undrawableLetter', () => {
  it.each([
    ['RADAR', undefined],
    ['ΛΟΓΟΣ, СЛОВО\nÑẞĲ', undefined],
    ['Q\u0303', undefined],
    ['AB中文', '中'],
    ['한', '한'],
    ['A\u3164', '\u3164'],
    ['X\u0951', 'X\u0951'],
    [`X${'\u0303'.repeat(4)}`, `X${'\u0303'.repeat(4)}`],
  ])('finds in %j: %j', (text, letter) => {
    expect(undrawableLetter(text)).toBe(letter);
  });
});

describe('drawableName', () => {
  it.each([
    ['Zoë', 'Zoë'],
    ['Ελένη Ж', 'Ελένη Ж'],
    ['X', 'X'],
    ['._.', '._.'],
    ['<b>&"', '<b>&"'],
    ['𝓜𝓪𝓻𝓲𝓪', 'Maria'],
    ['Ⓜⓐⓡⓘⓐ', 'Maria'],
    ['Ｂｏ', 'Bo'],
    ['🔥 Ann 😀 Lee ❤️', 'Ann Lee'],
    ['Ann👩🏽‍🚀🇳🇱', 'Ann'],
    ['\u202EAnn\u200B\nLee', 'Ann Lee'],
    ['Zed 🎉 さくら', 'Zed'],
    ['José 李', 'José'],
    [`Q${'\u0303'.repeat(30)}uin`, 'Quin'],
    ['x🔥🔥🔥', 'username'],
    ['李小龙 TV', 'username'],
    ['[李小龙]', 'username'],
    ['محمد', 'محمد'],
    ['שרה', 'שרה'],
    ['अमित', 'username'],
    ['😀', 'username'],
    ['\uFFFD\uE000', 'username'],
    ['\u3164', 'username'],
    ['', 'username'],
  ])('shows the nickname %j as %j', (nickname, shown) => {
    expect(drawableName([nickname, 'username'], 'Player')).toBe(shown);
  });

  it('falls back when no name will do', () => {
    expect(drawableName(['李', '🔥'], 'Player')).toBe('Player');
    expect(drawableName([], 'Player')).toBe('Player');
  });

  it('always gives something, all of it in the font', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'abcΩ \u0301'),
      fc.string({ unit: 'grapheme', maxLength: 1 }),
    );
    fc.assert(
      fc.property(fc.string({ unit }), (nickname) => {
        const name = drawableName([nickname], 'Player');
        expect(name.trim()).not.toBe('');
        expect(characters(name).filter((character) => !canDraw(character))).toEqual([]);
      }),
    );
  });
});

it('takes a letter for drawable exactly if shaping it gives a glyph', () => {
  const lacking = outlineOf('\u{10FFFD}').path;
  const letters = fc
    .integer({ min: 0xc0, max: 0x3100 })
    .map((code) => String.fromCodePoint(code))
    .filter((sign) => /^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(sign) && sign === sign.normalize())
    .filter((sign) => !/\p{Default_Ignorable_Code_Point}/u.test(sign));
  fc.assert(fc.property(letters, (sign) => canDraw(sign) === (outlineOf(sign).path !== lacking)));
});
