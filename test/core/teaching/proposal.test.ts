import { describe, expect, it } from 'vitest';
import { propose, readWith, safeName } from '../../../src/core/teaching/index.ts';
import { samplesOf, taughtFrom } from './samples.ts';

const SAMPLES = samplesOf('games', 'more-games', 'unknown-games');
const named = (name) => SAMPLES.find((sample) => sample.name === name);
const CAPITALS = named('globle: Capitals is another game');

describe('what tracking a paste would come to', () => {
  it.each([
    'waffle: deluxe is another game',
    'framed: One Frame Challenge',
    'termo: two boards is another game',
    'nerdle: mini is another game',
    'whentaken 1',
  ])('is a new game for "%s"', (name) => {
    expect(propose({}, named(name), [])).toMatchObject({ ok: true, gameId: undefined });
  });

  it.each([
    ['globle: one row', 'tracked'],
    ['strands: archive replay', 'not-daily'],
    ['queens: a question', 'no-score'],
    ['globle: Capitals is another game', 'clash'],
  ])('is refused for "%s" as %s', (name, code) => {
    expect(propose({}, named(name), [])).toMatchObject({ ok: false, code });
  });

  it('is a new form of a taught game, by the name in the paste or the one given', () => {
    const own = { taught: [taughtFrom(named('fermi 1'))] };
    const { sentDay } = named('fermi 1');
    const changed = (title) => ({ text: `${title} #112\nTotal: 2.5\n🟦🟦⬜🟦⬜`, sentDay });
    expect(propose(own, changed('Fermi'), [])).toMatchObject({ gameId: 'fermi' });
    expect(propose(own, changed('Guesstimate'), [])).toMatchObject({ gameId: undefined });
    expect(propose(own, changed('Guesstimate'), [], 'fermi')).toMatchObject({ gameId: 'fermi' });
  });
});

it('a game that was taught without its link does not read the share of a sister site', () => {
  const definition = taughtFrom(named('globle: German date and label'));
  const results = readWith(definition, [named('globle: one row'), CAPITALS]);
  expect(results.map((result) => result?.score)).toEqual([5, undefined]);
});

it.each([
  ["Rock 'n' Roll (daily)", "Rock 'n' Roll (daily)"],
  ['Λέξη 2', 'Λέξη 2'],
  ['=@everyone **[x](https://a.b)**', 'everyone x (https a.b)'],
  ['- ||<#1>||', '1'],
  ['🎉', ''],
])('the name %j becomes %j', (text, name) => {
  expect(safeName(text)).toBe(name);
});
