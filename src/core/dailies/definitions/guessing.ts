import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../languages/index.ts';
import { fold } from '../../letters.ts';
import { DAILY_LENGTH } from '../../wordle/rules.ts';
import { MARK_CODES, MARK_LEGEND, SIX_GUESSES } from '../forms/guesses.ts';
import { circle, square } from '../model/cells.ts';
import type { GameDefinition } from '../model/definition.ts';

// The games that give six guesses.

const WORDLE = { dayZero: '2021-06-19', scoring: SIX_GUESSES };
// The high-contrast colours of wordle.global are Wordle's the other way round.
const GLOBAL_FORM = { width: 5, codes: { ...MARK_CODES, '🟦': 'c', '🟧': 'p' }, spacedStar: true };

/** The bot's own daily word, one game a language. */
export const WORDHALL = WORD_LANGUAGES.map((language) => {
  const { name } = WORD_LANGUAGE[language];
  return {
    id: `wordhall-${language}`,
    name: `Wordhall ${name}`,
    dayZero: '2025-12-31',
    ownLanguage: language,
    scoring: SIX_GUESSES,
    forms: [
      { title: `Wordhall {${name}|${name.normalize('NFD')}|${fold(name)}}`, width: DAILY_LENGTH },
    ],
  } as const satisfies GameDefinition;
});

export const WORDLES = [
  {
    ...WORDLE,
    id: 'wordle',
    name: 'Wordle',
    link: 'https://www.nytimes.com/games/wordle',
    forms: [
      { title: 'Wordle', width: 5 },
      { title: 'Scoredle', width: 5 },
      { title: 'Scoredle', width: 5, unnumbered: true },
    ],
  },
  {
    ...WORDLE,
    id: 'woordle',
    name: 'Woordle',
    link: 'https://woordle.nl',
    forms: [{ title: 'Woordle', width: 5 }],
  },
  {
    ...WORDLE,
    id: 'woordle6',
    name: 'Woordle6',
    link: 'https://woordle.nl',
    dayZero: '2022-01-09',
    forms: [{ title: 'Woordle6', width: 6 }],
  },
  {
    ...WORDLE,
    id: 'wordle-global-nl',
    name: 'Wordle Nederlands',
    link: 'https://wordle.global/nl',
    forms: [{ ...GLOBAL_FORM, title: 'Wordle Nederlands' }],
  },
  {
    ...WORDLE,
    id: 'wordle-global-el',
    name: 'Wordle Ελληνικά',
    link: 'https://wordle.global/el',
    forms: [{ ...GLOBAL_FORM, title: 'Wordle {Ελληνικά|Ελληνικα\u0301|Ελληνικα}' }],
  },
] as const satisfies GameDefinition[];

export const GUESSING = [
  {
    id: 'worldle',
    name: 'Worldle',
    link: 'https://worldle.teuteuf.fr',
    dayZero: '2022-01-21',
    scoring: SIX_GUESSES,
    forms: [{ title: 'Worldle', width: 5, lossMark: '😛' }],
  },
  {
    id: 'nerdle',
    name: 'Nerdle',
    link: 'https://nerdlegame.com',
    dayZero: '2022-01-19',
    scoring: SIX_GUESSES,
    forms: [{ title: 'nerdle{game|}', width: 8, codes: { ...MARK_CODES, '🟪': 'p' } }],
    legend: { ...MARK_LEGEND, p: square('present', 'purple') },
  },
  {
    id: 'termo',
    name: 'Termo',
    link: 'https://term.ooo',
    dayZero: '2022-01-02',
    scoring: SIX_GUESSES,
    forms: [{ title: '{joguei |}{http}term.ooo', width: 5 }],
  },
  {
    id: 'lemot',
    name: 'Le Mot',
    link: 'https://wordle.louan.me',
    dayZero: '2022-01-09',
    scoring: SIX_GUESSES,
    forms: [{ title: 'Le Mot (@WordleFR)', width: 5, lossMark: '💀' }],
  },
  {
    id: 'palabra',
    name: 'La palabra del día',
    link: 'https://lapalabradeldia.com',
    dayZero: '2022-01-06',
    scoring: SIX_GUESSES,
    forms: [
      { title: 'La palabra del {día|dia|di\u0301a}', width: 5, unless: ['.com/{tildes|ciencia}'] },
      { title: 'Wordle (ES)', width: 5 },
    ],
  },
  {
    id: 'sutom',
    name: 'SUTOM',
    link: 'https://sutom.nocle.fr',
    dayZero: '2022-01-07',
    scoring: SIX_GUESSES,
    forms: [{ title: 'SUTOM', lossMark: '-', codes: { '🟥': 'c', '🟡': 'p', '🟦': 'a' } }],
    legend: {
      c: square('correct', 'red'),
      p: circle('present', 'yellow'),
      a: square('absent', 'blue'),
    },
  },
  {
    id: 'tradle',
    name: 'Tradle',
    link: 'https://oec.world/en/games/tradle',
    dayZero: '2022-03-06',
    scoring: SIX_GUESSES,
    forms: [{ title: 'Tradle', width: 5 }],
  },
  {
    id: 'flagle',
    name: 'Flagle',
    link: 'https://www.flagle.io',
    dayZero: '2022-02-21',
    scoring: SIX_GUESSES,
    forms: [
      { heading: 'Flagle #{number} ({anydate}) {top}/6', emoji: ['🟩'] },
      { heading: 'Flagle #{number} {top}/6', emoji: ['🟩'] },
    ],
  },
  {
    id: 'costcodle',
    name: 'Costcodle',
    link: 'https://costcodle.com',
    dayZero: '2023-09-19',
    scoring: SIX_GUESSES,
    forms: [
      {
        heading: 'Costcodle {Classic|} #{number} {top}/6',
        emoji: ['🟨', '⬆', '✅'],
        proof: 'costcodle.com',
      },
    ],
  },
] as const satisfies GameDefinition[];
