import { MESSAGES } from '../../src/i18n/messages.ts';

// A number prints where a string would, so most messages can take these. None is part of another.
const NUMBERS = [71, 72, 73];
const NAMES = ['Ada', 'Bo'];

const SPECIAL_ARGUMENTS = {
  'coach.step': [{ guess: 'CRANE', before: 71, after: 72, best: 'SLATE', skill: 73, luck: 74 }],
  'general.missingPermissions': ['#games', NAMES],
  'leaderboard.hangmanRule': [{ letter: 71, solve: 72, miss: 73, survivingHost: 74 }],
  'recap.month': ['Woordle', NAMES, 71],
  'recap.week': ['Woordle', NAMES, 71],
  'recap.winners': ['Woordle 9', NAMES, '3/6'],
  'wordle.mustKeep': [4, 'Q'],
};

/** Every message of a language, worded with sample arguments, beside its English. */
export function samplesOf(language) {
  const translated = new Map(leavesOf(MESSAGES[language]));
  return leavesOf(MESSAGES.en).map(([key, english]) => {
    const own = translated.get(key);
    if (typeof english === 'string') return { key, english, text: own, given: [] };
    const args = SPECIAL_ARGUMENTS[key] ?? NUMBERS.slice(0, english.length);
    const given = leavesOf(args).map(([, value]) => String(value));
    return { key, english: english(...args), text: own(...args), given };
  });
}

function leavesOf(tree, path = []) {
  return typeof tree === 'object'
    ? Object.entries(tree).flatMap(([key, branch]) => leavesOf(branch, [...path, key]))
    : [[path.join('.'), tree]];
}
