import { MESSAGES } from '../../src/i18n/messages.ts';

// A number prints where a string would, so most messages can take these. None is part of another.
const NUMBERS = [71, 72, 73, 74, 75, 76];
const NAMES = ['Ada', 'Bo'];

const SPECIAL_ARGUMENTS = {
  'leaderboard.notes.hangman': [{ letter: 71, solve: 72, miss: 73, survivingHost: 74 }],
  'wordle.mustKeep': [4, 'Q'],
};

/** Every message of a language, worded with sample arguments, beside its English. */
export function samplesOf(language) {
  const translated = new Map(leavesOf(MESSAGES[language]));
  return leavesOf(MESSAGES.en).map(([key, english]) => {
    const own = translated.get(key);
    if (typeof english === 'string') return { key, english, text: own, given: [] };
    const args = SPECIAL_ARGUMENTS[key] ?? argumentsFor(english);
    const given = leavesOf(args)
      .map(([, value]) => String(value))
      .filter((value) => english(...args).includes(value));
    return { key, english: english(...args), text: own(...args), given };
  });
}

/** Numbers, with a list of names in the one place where the message takes a list. */
function argumentsFor(message) {
  const numbers = NUMBERS.slice(0, message.length);
  const candidates = [numbers, ...numbers.map((_, place) => numbers.with(place, NAMES))];
  return candidates.find((args) => accepts(message, args)) ?? numbers;
}

function accepts(message, args) {
  try {
    return !message(...args).includes('undefined');
  } catch {
    return false;
  }
}

export function leavesOf(tree, path = []) {
  return typeof tree === 'object'
    ? Object.entries(tree).flatMap(([key, branch]) => leavesOf(branch, [...path, key]))
    : [[path.join('.'), tree]];
}
