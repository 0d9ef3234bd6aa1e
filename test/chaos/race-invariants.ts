/** The bot counts no gap under two seconds, and gives back its login only at its first tick. */
const SLACK_MS = { lost: 3000, gained: 10_000 };

export const RACE_INVARIANTS = {
  'a race keeps its time': ({ raceClocks, rounds }) =>
    raceClocks.flatMap(({ id, leftMs, at }, index) => {
      const before = raceClocks.slice(0, index).findLast((reading) => reading.id === id);
      if (!before) return [];
      const lostMs = before.leftMs - leftMs;
      const { attempts } = rounds.find((round) => round.id === id);
      const haveAllFinished = attempts.length > 0 && attempts.every(({ finished }) => finished);
      const isShort = lostMs > at - before.at + SLACK_MS.lost && !haveAllFinished;
      return isShort || -lostMs > SLACK_MS.gained
        ? `Round ${id} had ${before.leftMs} ms left, and then ${leftMs}`
        : [];
    }),

  'every race reaches its podium': ({ rounds }) =>
    rounds
      .filter(({ id, state }) => state.raceId === id)
      .flatMap(({ id, state: { settings } }) => {
        const parts = rounds.filter(({ state }) => state.raceId === id);
        parts.sort((a, b) => wordNumber(a) - wordNumber(b));
        const last = parts.at(-1);
        if (parts.some((part, index) => wordNumber(part) !== index))
          return `Race ${id} has the words ${parts.map(wordNumber)}`;
        const wasLeft =
          last.ending === 'expired' && last.attempts.every(({ guesses }) => guesses.length === 0);
        if (!last.ending || !(wasLeft || wordNumber(last) === settings.words))
          return `Race ${id} has stopped at word ${wordNumber(last)}`;
        const boards = parts.flatMap((part) => part.boards);
        if (boards.length === 0 && last.wasRobbed) return [];
        if (boards.length !== 1 || boards[0].action !== 'again')
          return `Race ${id} has left the messages [${boards.map(({ action }) => action)}]`;
        return parts
          .flatMap(({ attempts }) => attempts)
          .filter(({ isSolved, player }) => isSolved && !boards[0].podium?.includes(player))
          .map(({ player }) => `${player} is not on the podium of race ${id}`);
      }),
};

function wordNumber({ state }) {
  return state.current ? state.earlier.length + 1 : 0;
}
