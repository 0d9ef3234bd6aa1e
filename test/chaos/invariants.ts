import { isDeepStrictEqual } from 'node:util';
import { pointsForGuess } from '../../src/core/hangman/points.ts';
import { outcomesOf } from '../../src/core/hangman/rules.ts';
import { moveKey } from './ledger.ts';
import { OWED_INVARIANTS } from './owed.ts';
import { RACE_INVARIANTS } from './race-invariants.ts';

const HANGMAN_MOVES_SHOWN = 3;
const RECAP_WITHIN_MS = 15_000;
/** A quarter of Discord's ban, as beside the neighbours of the benchmark. */
const MOST_REFUSED = 2500;

/** Each takes the evidence and gives a sentence for every breach. */
export const INVARIANTS = {
  'no confirmed write is lost': ({ attempts, shown, saved, rounds, dailyGames }) => {
    const accepted = attempts.filter(({ verdict }) => verdict === 'accepted');
    const inRounds = rounds.flatMap(({ id, moves }) =>
      moves.map(({ player, guess }) => moveKey(`round ${id}`, player, guess)),
    );
    const uncounted = dailyGames.finished - dailyGames.counted;
    return [
      ...without(keysOf(accepted), saved).map((key) => `${key} was accepted and is not saved`),
      ...without(shown, [...saved, ...inRounds]).map((key) => `${key} was shown and is not saved`),
      ...(uncounted > 0 ? [`${uncounted} finished daily games have no result`] : []),
    ];
  },

  'no move counts twice': ({ attempts, saved, rounds, hangmanTotals }) => {
    const possible = attempts.filter(({ verdict }) => verdict !== 'refused');
    return [
      ...without(saved, keysOf(possible)).map((key) => `${key} is saved more often than played`),
      ...wrongTotals(rounds, hangmanTotals),
    ];
  },

  'no failure to save is shown as success': ({ attempts }) =>
    attempts
      .filter(({ verdict, withinOutage }) => verdict === 'accepted' && withinOutage)
      .map(({ key }) => `${key} was accepted while the database was away`),

  'no round is stuck': ({ rounds, now }) =>
    rounds.flatMap(({ id, ending, pending, deadline, waitMs, redrawAt, state }) => {
      if (!ending && !state.staysOpen && !(deadline > now))
        return `Round ${id} is past its deadline`;
      if (deadline > now + waitMs + 1000) return `Round ${id} has its deadline too far ahead`;
      if (!ending && pending) return `Round ${id} has not opened`;
      return redrawAt === null ? [] : `Round ${id} still waits for its board`;
    }),

  'every board shows its last state': ({ rounds }) =>
    rounds
      // The board of a race's word goes when the next one opens.
      .filter(({ channel, kind, superseded }) => channel && !(kind === 'race' && superseded))
      .flatMap((round) => {
        const { id, boards, wasRobbed } = round;
        if (boards.length > 1) return `Round ${id} has ${boards.length} boards`;
        if (boards.length === 0 && !wasRobbed) return `Round ${id} has no board`;
        return boards
          .filter((board) => !showsLastState(board, round))
          .map((board) => `Round ${id} is ${stateOf(round)}, but a board says ${stateOf(board)}`);
      }),

  'no match skips or repeats a word': ({ rounds }) =>
    rounds
      .filter(({ match }) => match)
      .flatMap(({ id, match, ending, moves }) => {
        const wasPlayed = ending !== null && (ending !== 'expired' || moves.length > 0);
        const expected = wasPlayed && match.earlier.length + 1 < match.length ? 1 : 0;
        const { length } = rounds.filter((other) => other.match?.earlier.at(-1) === id);
        return length === expected ? [] : `Round ${id} is followed by ${length} rounds`;
      }),

  "no recap waits for another server's": ({ recapDelays }) =>
    recapDelays
      .filter(({ ms }) => ms > RECAP_WITHIN_MS)
      .map(({ server, date, ms }) => `${server} waited ${ms} ms for its recap of ${date}`),

  'refusals stay far under the ban': ({ mostRefused }) =>
    mostRefused < MOST_REFUSED
      ? []
      : [`${MOST_REFUSED} or more requests were refused in ten minutes`],

  'no recap is doubled or missing': ({ recaps }) =>
    recaps
      .filter(({ copies }) => copies !== 1)
      .map(({ server, date, copies }) => `${server} has ${copies} recaps of ${date}`),

  'a game channel has one round': ({ gameChannels, rounds }) =>
    gameChannels.flatMap((id) => {
      const { length } = rounds.filter(({ channelId, ending }) => channelId === id && !ending);
      return length === 1 ? [] : `Game channel ${id} has ${length} rounds`;
    }),

  'no board shows a secret': ({ boardsSeen, rounds }) =>
    rounds
      .filter(({ word }) => word)
      .flatMap(({ id, word, state }) => {
        // The lobby and the earlier words of a race must not tell it either.
        const before = state.current ? [state.raceId, ...state.earlier.map((w) => w.roundId)] : [];
        const tells = ({ roundId, isOver, text }) =>
          (roundId === id ? !isOver : before.includes(roundId)) &&
          text.split(/\P{L}+/u).includes(word);
        return boardsSeen.some(tells) ? `The word of round ${id} was shown before its end` : [];
      }),

  'a server that has left is deleted': ({ resultsOfDeparted }) =>
    resultsOfDeparted === 0 ? [] : ['The departed server still has results'],

  ...OWED_INVARIANTS,
  ...RACE_INVARIANTS,
};

function showsLastState(board, { kind, moves, ending, word }) {
  // A lobby that has closed stays up until the first word.
  if (kind === 'race' && !word && ending === 'won') return !board.isOver;
  const onHangman = ending ? [] : moves.slice(-HANGMAN_MOVES_SHOWN);
  const last = kind === 'hangman' ? onHangman : moves;
  return board.isOver === (ending !== null) && isDeepStrictEqual(board.moves, last);
}

function stateOf({ isOver, ending, moves, messageId }) {
  const guesses = moves.map(({ guess }) => guess);
  return `${isOver || ending ? 'over' : 'live'} after [${guesses}] in message ${messageId}`;
}

function wrongTotals(rounds, totals) {
  return [...new Set(rounds.map(({ guildId }) => guildId))].flatMap((server) => {
    const isHere = ({ guildId }) => guildId === server;
    const earned = sum(rounds.filter(isHere).map(pointsEarned));
    const given = sum(totals.filter(isHere).map(({ points }) => points));
    return given === earned ? [] : `Server ${server} has ${given} hangman points, not ${earned}`;
  });
}

function pointsEarned({ kind, ending, word, language, moves }) {
  if (kind !== 'hangman' || !ending) return 0;
  const guesses = moves.map(({ guess }) => guess);
  return sum(outcomesOf({ word, language, guesses }).map(pointsForGuess));
}

/** What is left of `keys` once each of `others` has cancelled one copy. */
function without(keys, others) {
  const spare = new Map();
  for (const key of others) spare.set(key, (spare.get(key) ?? 0) + 1);
  return keys.filter((key) => spare.set(key, (spare.get(key) ?? 0) - 1).get(key) < 0);
}

const keysOf = (attempts) => attempts.map(({ key }) => key);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
