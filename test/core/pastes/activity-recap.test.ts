import { describe, expect, it } from 'vitest';
import { parseActivityRecap } from '../../../src/core/pastes/activity-recap.ts';
import { readCases } from './cases.ts';

const OPENING = "**Your group is on a 2 day streak!** 🔥 Here are yesterday's results:";
const named = (name, guesses) => ({ user: null, name, guesses });

describe('parseActivityRecap', () => {
  it.each(readCases('recaps'))('reads $name', (sample) => {
    expect(parseActivityRecap(sample.text)).toEqual(sample.expect);
  });

  it.each([
    ['CRLF', '\r\n👑 3/6: @Ann\r\nX/6: @Bo \r\n', [named('Ann', 3), named('Bo', null)]],
    ['a crown as a shortcode', '\n:crown: 3/6: @Ann', [named('Ann', 3)]],
    ['a nickname mention', '\n3/6: <@!12>', [{ user: '12', name: null, guesses: 3 }]],
    ['escaped markdown', '\n3/6: @a\\_b\\_c', [named('a_b_c', 3)]],
    ['an angle bracket in a name', '\n3/6: @Ann <3 @Bo', [named('Ann <3', 3), named('Bo', 3)]],
    ['a sun in a name', '\n3/6: @Ann 🌞', [named('Ann 🌞', 3)]],
    ['a role and a stray sign', '\n3/6: <@&12> @ @Ann', [named('Ann', 3)]],
    ['an impossible score', '\n7/6: @Ann\n13/6: @Bo', []],
    [
      'a name that imitates the other form',
      "\n3/6: @Nobody got yesterday's Wordle",
      [named("Nobody got yesterday's Wordle", 3)],
    ],
  ])('copes with %s', (_, lines, entries) => {
    expect(parseActivityRecap(OPENING + lines)).toEqual(entries);
  });

  it('ignores scores without the opening line', () => {
    expect(parseActivityRecap('3/6: <@12>')).toEqual([]);
  });
});
