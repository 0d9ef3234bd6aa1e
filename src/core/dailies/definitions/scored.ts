import type { GameDefinition } from '../model/definition.ts';
import type { Scoring } from '../model/scoring.ts';
import { linkedInHeadings } from './timed.ts';

// The games that print a score of their own.

function points(best: number, bands: readonly number[]): Scoring {
  return { unit: 'points', better: 'higher', best, bands, loss: null };
}

const PINPOINT = { proof: 'lnkd.in/', spareWords: 8 };
const PINS = { ...PINPOINT, emoji: ['🤔', '📌', '⬜'] };
const FOODGUESSR = { emoji: ['🌕'], proof: 'foodguessr.com' };

export const SCORED = [
  {
    id: 'pinpoint',
    name: 'Pinpoint',
    link: 'https://www.linkedin.com/games/pinpoint',
    dayZero: '2024-04-30',
    scoring: { unit: 'guesses', better: 'lower', best: 1, bands: [1, 2, 3, 4], loss: 6, outOf: 5 },
    // Only the pin shows a win: the heading counts the guesses of a loss too.
    forms: linkedInHeadings('Pinpoint').flatMap((heading) => [
      { ...PINPOINT, heading, score: '{keycap} | 100 %{words}📌', losses: ['5\u20e3 | {n} %'] },
      { ...PINS, heading, score: '({score}/5)', needs: ['📌'] },
      { ...PINS, heading, score: '({top}/5)', needs: ['🤔 🤔 🤔 🤔 🤔 (X'] },
    ]),
  },
  {
    id: 'krillion',
    name: 'Krillion',
    link: 'https://krillion.io',
    dayZero: '2026-07-15',
    scoring: points(700, [450, 375, 300, 225, 150]),
    forms: [{ heading: 'Krillion #{number} {🦐|} {score}', emoji: ['🦑', '🐟', '🏮', '🫧', '⬛'] }],
  },
  {
    id: 'maptap',
    name: 'MapTap',
    link: 'https://www.maptap.gg',
    scoring: points(1000, [950, 900, 825, 725, 600]),
    forms: [
      {
        heading: '{http}MapTap{.gg|} {date}',
        score: 'Final score: {score}',
        proof: '{heading} {n}{words}{n}{words} Final score',
        emoji: ['🎯'],
        unless: ['Challenge Round', 'maptap.gg/m/'],
      },
    ],
  },
  {
    id: 'travle',
    name: 'Travle',
    link: 'https://travle.earth',
    dayZero: '2022-12-14',
    scoring: { unit: 'extra guesses', better: 'lower', best: 0, bands: [0, 1, 2, 3, 4], loss: 11 },
    forms: [
      {
        heading: '#travle #{number}',
        score: '{heading} +{score}',
        losses: ['{heading} ({words}{n}{words})'],
        emoji: ['✅', '🟧'],
        proof: 'travle.earth',
      },
    ],
  },
  {
    id: 'catfishing',
    name: 'Catfishing',
    link: 'https://catfishing.net',
    dayZero: '2024-06-23',
    scoring: { ...points(10, [8, 6, 4, 3, 2]), outOf: 10, decimals: true },
    forms: [
      { heading: '{http}catfishing.net{/|} {#|}{number} - {score}/10', emoji: ['🐈', '🐟', '🥚'] },
    ],
  },
  {
    id: 'minute-cryptic',
    name: 'Minute Cryptic',
    link: 'https://www.minutecryptic.com',
    scoring: { unit: 'hints', better: 'lower', best: 0, bands: [0, 1, 2, 3, 5], loss: null },
    // The clue comes before the score, and could read like one.
    forms: [
      {
        heading: 'Minute Cryptic - {date}',
        score: '{score} hint{s|} {–|-|—}',
        last: true,
        emoji: ['🟣'],
        proof: 'minutecryptic.com',
      },
    ],
  },
  {
    id: 'bracket-city',
    name: 'Bracket City',
    link: 'https://www.theatlantic.com/games/bracket-city',
    scoring: { ...points(100, [100, 90, 75, 55, 30]), decimals: true },
    forms: [{ heading: '[Bracket City] {date}', score: 'Total Score: {score}', emoji: ['🟩'] }],
  },
  {
    id: 'foodguessr',
    name: 'FoodGuessr',
    link: 'https://www.foodguessr.com',
    scoring: points(15_000, [14_000, 12_500, 10_500, 8500, 6000]),
    forms: [
      { ...FOODGUESSR, heading: 'I got {score} on the FoodGuessr Daily', needs: ['{date}'] },
      {
        ...FOODGUESSR,
        heading: 'FoodGuessr - {date} {UTC|GMT|}',
        score: 'Total score: {score} / 15000',
      },
    ],
  },
  {
    id: 'enclose-horse',
    name: 'enclose.horse',
    link: 'https://enclose.horse',
    dayZero: '2025-12-29',
    scoring: { ...points(100, [100, 95, 85, 70, 50]), unit: 'percent' },
    forms: [
      {
        heading: '{http}enclose.horse{/|} Day {number}',
        score: '{score}%',
        within: 1,
        spareWords: 3,
      },
    ],
  },
  {
    id: 'box-office-game',
    name: 'Box Office Game',
    link: 'https://boxofficega.me',
    scoring: points(1200, [1000, 850, 700, 500, 300]),
    // Its date is the films' weekend.
    forms: [{ heading: '{http}boxofficega.me{/|} {anydate}', score: '🏆 {score}', emoji: ['✅'] }],
  },
  {
    id: 'perceptle',
    name: 'Perceptle',
    link: 'https://perceptle.com',
    dayZero: '2026-07-17',
    scoring: points(100, [90, 80, 70, 60, 45]),
    forms: [
      {
        heading: 'Perceptle #{number}{emoji}{S|A|B|C|D|E|F}{marks}({score})',
        emoji: ['🔢', '🎯', '📐', '🥁', '✂'],
        proof: 'perceptle.com',
      },
    ],
  },
] as const satisfies GameDefinition[];
