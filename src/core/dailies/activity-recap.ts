/** The account that posts the recaps of the official Wordle Activity. */
export const ACTIVITY_AUTHOR_ID = '1211781489931452447';
export const ACTIVITY_GAME = 'wordle';

export interface RecapEntry {
  /** The player's id where the recap mentions them. Otherwise only `name` is known. */
  readonly user: string | null;
  readonly name: string | null;
  /** Null for a loss. */
  readonly guesses: number | null;
}

export interface ActivityRecap {
  /** The group's streak in days, which rises by one a recap. Null when nobody won. */
  readonly streak: number | null;
  readonly entries: readonly RecapEntry[];
}

const RESULTS_FOLLOW = /Here are yesterday['’]s results:/;
const STREAK = /^[^@]*?\bon an? (\d[\d,]{0,6})[ -]day streak/;
const NOBODY_WON = /^[^@]*Nobody got yesterday['’]s Wordle/;
const SCORE_LINE = /^(?:👑|:crown:|\ufe0f|[ *]){0,8}([1-6X])\/6\*{0,2}:(.*)/gmu;
const CLOSING_SUN = /(?:🌞|:sun_with_face:)\ufe0f?$/u;
const PLAYER = /<@!?(\d+)>|<@|@((?:\\[@<]|[^@<\r\n]|<(?!@))+)/g;
const MARKDOWN_ESCAPE = /\\([^\p{L}\p{N}\s])/gu;

/** Yesterday's scores from a message of the Activity. Its other messages have no entries. */
export function readActivityRecap(text: string): ActivityRecap {
  if (NOBODY_WON.test(text)) {
    return { streak: null, entries: playersIn(text.trimEnd().replace(CLOSING_SUN, ''), null) };
  }
  if (!RESULTS_FOLLOW.test(text)) return { streak: null, entries: [] };
  const streak = STREAK.exec(text)?.[1]?.replaceAll(',', '');
  return {
    streak: streak === undefined ? null : Number(streak),
    entries: [...text.matchAll(SCORE_LINE)].flatMap(([, score, players = '']) =>
      playersIn(players, score === 'X' ? null : Number(score)),
    ),
  };
}

function playersIn(text: string, guesses: number | null): RecapEntry[] {
  return [...text.matchAll(PLAYER)]
    .map(([, user = null, name]) => ({
      user,
      name: name?.replace(MARKDOWN_ESCAPE, '$1').trim() || null,
      guesses,
    }))
    .filter(({ user, name }) => user !== null || name !== null);
}
