import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoresOfMoves, totals, winnersOf } from '../../../src/core/hangman/points.ts';
import {
  benchOf,
  IDLE_MS,
  PLAYING_MS,
  sitsOut,
  TURN_MS,
  waitsUntil,
} from '../../../src/core/hangman/turns.ts';

const person = (id) => ({ id, name: id, username: id });

/** Moves at BANANA as "ann:X bob:A", one a second. */
const played = (moves) => ({
  word: 'BANANA',
  language: 'en',
  moves: (moves.match(/\S+/g) ?? []).map((move, second) => {
    const [id, guess] = move.split(':');
    return { player: id === 'gone' ? null : person(id), guess, playedAt: 1000 * (second + 1) };
  }),
});

const benched = (game, earlier = []) =>
  benchOf(game, earlier)
    .players.map(({ id }) => id)
    .join(' ');

describe('sitting out', () => {
  it.each([
    ['alone', 'ann:X ann:Y ann:Z ann:Q', ''],
    ['after two misses', 'bob:A ann:X ann:Y ann:N', ''],
    ['after three, with another playing', 'bob:A ann:X ann:Y ann:ZEBRA', 'ann'],
    ['once another joins', 'ann:X ann:Y ann:Z ann:Q bob:W', 'ann'],
    ['when the other has missed as often', 'ann:X ann:Y ann:Z bob:Q bob:W bob:E', 'ann'],
    ['when the other has missed more', 'ann:X ann:Y ann:Z bob:Q bob:W bob:E bob:R', 'bob'],
    ['with a third playing', 'cas:A ann:X ann:Y ann:Z bob:Q bob:W bob:E', 'ann bob'],
    ['when the other has deleted their data', 'gone:A ann:X ann:Y ann:Z', ''],
  ])('%s', (_, moves, expected) => {
    expect(benched(played(moves))).toBe(expected);
  });

  it('counts the players of the words before', () => {
    expect(benched(played('ann:X ann:Y ann:Z'), ['bob'])).toBe('ann');
    expect(benched(played('ann:X ann:Y ann:Z'), ['ann'])).toBe('');
  });

  it('does not count a player who had left before the misses', () => {
    const game = played('bob:A ann:X ann:Y ann:Z');
    game.moves[0].playedAt -= PLAYING_MS;
    expect(benched(game)).toBe('');
  });

  it('lasts until the word has been left', () => {
    const bench = benchOf(played('bob:A ann:X ann:Y ann:Z'), []);
    expect([3999, 4000].map((at) => sitsOut(bench, 'ann', IDLE_MS + at))).toEqual([true, false]);
  });

  it('always leaves someone to go on, and lets nobody have over half the chances', () => {
    const attempts = fc.array(fc.constantFrom('ann', 'bob', 'cas'), { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(attempts, fc.subarray(['cas']), (order, third) => {
        const playing = ['ann', 'bob', ...third];
        const moves = [];
        for (const id of order.filter((other) => playing.includes(other))) {
          const out = benched(played(moves.join(' ')), playing);
          expect(playing.some((other) => !out.includes(other))).toBe(true);
          if (moves.length < 10 && !out.includes(id))
            moves.push(`${id}:${'QWERTYUIOP'[moves.length]}`);
        }
        expect(moves.filter((move) => move.startsWith('ann')).length).toBeLessThanOrEqual(5);
      }),
    );
  });
});

it.each([
  ['', 0],
  ['ann:X bob:Y', 0],
  ['ann:X', 1000 + TURN_MS],
  ['ann:X ann:Y ann:Z', 1000 + TURN_MS],
  ['ann:X bob:Y ann:Z', 3000 + TURN_MS],
])('with turns, after "%s" Ann waits until %i', (moves, until) => {
  expect(waitsUntil(played(moves), 'ann')).toBe(until);
});

it('adds up the words of a match, and lets equal points share a place', () => {
  const words = ['ann:A bob:X gone:N cas:BANANA', 'ann:N bob:B dan:X'];
  const table = totals(words.flatMap((moves) => scoresOfMoves(played(moves))));
  expect(table.map(({ place, player, points }) => `${place} ${player.id} ${points}`)).toEqual([
    '1 cas 5',
    '1 ann 5',
    '3 bob 0',
    '4 dan -1',
  ]);
});

it.each([
  ['ann:A bob:X', ['ann']],
  ['ann:X ann:B bob:Y', []],
  ['ann:X bob:Y', []],
])('a match of "%s" is won by %j', (moves, ids) => {
  expect(winnersOf(totals(scoresOfMoves(played(moves)))).map(({ id }) => id)).toEqual(ids);
});
