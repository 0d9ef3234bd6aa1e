import type { GameDefinition, TextForm } from '../model/definition.ts';
import type { Scoring } from '../model/scoring.ts';

// The games that are played against the clock, and cannot be lost.

/** Enough for a game's own remark in any language, or for a player's. */
const REMARK = 12;

function timed(bands: readonly number[]): Scoring {
  return { unit: 'seconds', better: 'lower', best: 1, bands, loss: null };
}

/** A New York Times crossword, which is shared as a sentence or as a link that holds the time. */
function crossword<const Id extends string>(
  id: Id,
  name: string,
  bands: readonly number[],
): GameDefinition<Id> {
  const link = (path: string): TextForm => ({
    heading: `{http}nytimes.com/${path}.html`,
    needs: ['{?|&}d={date}'],
    score: '{?|&}t={score}',
    within: 0,
    proof: '{heading}?',
  });
  return {
    id,
    name,
    link: `https://www.nytimes.com/crosswords/game/${id}`,
    scoring: timed(bands),
    forms: [solved(name), link(`badges/games/${id}`), link(`shared/v{n}/${id}-xwd`)],
  };
}

function solved(crosswordName: string): TextForm {
  return {
    heading: `I solved the {date} New York Times ${crosswordName} in {time}`,
    monthFirst: true,
    proof: 'nytimes.com/',
    spareWords: REMARK,
  };
}

function pips<const Id extends string>(
  id: Id,
  level: string,
  bands: readonly number[],
): GameDefinition<Id> {
  return {
    id,
    name: `Pips ${level}`,
    link: 'https://www.nytimes.com/games/pips',
    dayZero: '2025-08-17',
    scoring: timed(bands),
    forms: [
      {
        heading: `Pips #{number} ${level}`,
        score: '{heading} {🟢|🟡|🔴|} {time}',
        badge: '{heading} {🟢|🟡|🔴}',
        spareWords: REMARK,
      },
    ],
  };
}

/** The ways in which LinkedIn's languages head a share: Portuguese has no sign, Turkish turns round. */
export function linkedInHeadings(name: string): string[] {
  return [`${name} {#}{number}`, `${name} {number}`, `{number}. ${name}`];
}

function linkedIn<const Id extends string>(
  id: Id,
  name: string,
  dayZero: string,
  bands: readonly number[],
): GameDefinition<Id> {
  const proof = 'lnkd.in/';
  const [signed = '', ...unsigned] = linkedInHeadings(name);
  const badge = '{🏁|👑|🌗|🪜|✏|🧶|🌀|🏅|🛑|\u20e3}';
  const barred = (heading: string): TextForm => ({
    heading,
    score: '{heading} | {time}',
    proof,
    badge,
    spareWords: REMARK,
  });
  return {
    id,
    name,
    link: `https://www.linkedin.com/games/${id}`,
    dayZero,
    scoring: timed(bands),
    forms: [
      barred(signed),
      { heading: signed, score: '{heading} {line}{time}', proof, badge, spareWords: REMARK },
      { heading: signed, score: '{heading} {time}', proof, badge },
      ...unsigned.map(barred),
      ...unsigned.map((heading) => ({ heading, score: '{heading} {time}', needs: [proof], proof })),
    ],
  };
}

const CLUES_BY_SAM = {
  score: '{heading}{words} {in|} {less than|} {time}',
  emoji: ['🟩', '🟡'],
  proof: 'cluesbysam.com',
  spareWords: 1,
};

export const TIMED = [
  crossword('mini', 'Mini Crossword', [30, 60, 90, 150, 300]),
  crossword('midi', 'Midi Crossword', [120, 180, 270, 420, 600]),
  {
    id: 'nyt-crossword' as const,
    name: 'NYT Crossword',
    link: 'https://www.nytimes.com/crosswords/game/daily',
    scoring: timed([420, 720, 1200, 1800, 3000]),
    forms: [solved('Daily Crossword')],
  },
  pips('pips-easy', 'Easy', [30, 45, 75, 120, 240]),
  pips('pips-medium', 'Medium', [60, 105, 180, 300, 540]),
  pips('pips-hard', 'Hard', [150, 270, 450, 720, 1200]),
  linkedIn('zip', 'Zip', '2025-03-17', [10, 20, 35, 60, 120]),
  linkedIn('queens', 'Queens', '2024-04-30', [30, 60, 90, 150, 300]),
  linkedIn('tango', 'Tango', '2024-10-07', [30, 45, 75, 120, 240]),
  linkedIn('crossclimb', 'Crossclimb', '2024-04-30', [40, 60, 90, 150, 300]),
  linkedIn('mini-sudoku', 'Mini Sudoku', '2025-08-11', [50, 80, 120, 180, 300]),
  linkedIn('patches', 'Patches', '2026-03-17', [15, 25, 45, 75, 150]),
  linkedIn('wend', 'Wend', '2026-06-08', [20, 35, 60, 100, 200]),
  {
    id: 'clues-by-sam' as const,
    name: 'Clues by Sam',
    link: 'https://cluesbysam.com',
    scoring: timed([180, 300, 480, 780, 1200]),
    forms: [{ ...CLUES_BY_SAM, heading: '{I solved the daily |}{#|}Clues by Sam{marks}{date}' }],
  },
] satisfies GameDefinition[];
