import { linesDown } from '../dailies/forms/text.ts';
import type { Unit } from '../dailies/model/scoring.ts';
import type { EmojiGrid } from '../dailies/text/emoji-grid.ts';
import { amountOf, numberOf, secondsOf } from '../dailies/text/patterns.ts';
import { LOSS_MARK } from '../dailies/text/template.ts';
import type { Clue } from './clue.ts';
import { isFigure, isFiller, isWord, type Token, takeWhile, tokenLines } from './tokens.ts';

const CONTEXT_LENGTH = 30;
const IS_LOSS_MARK = new RegExp(`^(?:${LOSS_MARK.source})$`, 'iu');
const SCORE_WORD = /\b(?:scored?|total|final|points?|pts|result|punt\w*|punkte|pontos)\b/i;
const OTHER_WORD =
  /streak|avg|average|rank|\btop\b|best|\bmax|\bpar\b|round|played|players|solvers|better than|bonus|next|🔥/iu;
const SPARE_WORD = /\b(?:left|remaining|spare)\b/i;
/** The words that say what is counted. In all of these, less is better. */
const COUNTED: readonly (readonly [Unit, RegExp])[] = [
  ['hints', /\b(?:hints?|clues?)\b/i],
  ['mistakes', /\b(?:mistakes?|errors?|wrong|miss(?:es)?)\b/i],
  [
    'guesses',
    /\b(?:guess\w*|tries|try|attempts?|moves?|steps?|turns?|swaps?|clicks?|strokes?|versuch\w*|essais?|intentos?|poging\w*)\b/i,
  ],
];
/** Every figure of a share. One that a clue `fromGrid` repeats is likelier to be the score. */
export function printedClues(
  share: string,
  grid: EmojiGrid | undefined,
  fromGrid: readonly Clue[],
): Clue[] {
  const lines = tokenLines(share);
  const shapes = lines.map((line) =>
    line
      .filter(({ kind }) => kind !== 'emoji')
      .map(({ kind }) => kind)
      .slice(0, 3)
      .join(),
  );
  return lines.flatMap((line, index) => {
    // The lines of a game's rounds look alike, and so do several figures on a line of emoji.
    const isRound =
      shapes.filter((shape) => shape === shapes[index]).length > 2 ||
      (!line.some(isWord) && line.filter(({ kind }) => kind === 'number').length > 3);
    const above = lines.slice(Math.max(0, index - 1), index).flat();
    return line.flatMap(
      (token, at) => printedClue({ share, line, token, at, above, isRound, grid, fromGrid }) ?? [],
    );
  });
}

/** A token of a share, with all that can tell whether it is the score. */
interface Spot {
  readonly share: string;
  readonly line: readonly Token[];
  readonly token: Token;
  /** Its place in the line. */
  readonly at: number;
  /** The tokens of the line above. */
  readonly above: readonly Token[];
  readonly isRound: boolean;
  readonly grid: EmojiGrid | undefined;
  readonly fromGrid: readonly Clue[];
}

function printedClue(spot: Spot): Clue | undefined {
  const { share, line, token, at } = spot;
  const bottom =
    line[at + 1]?.text === '/' && line[at + 2]?.kind === 'number' ? line[at + 2] : undefined;
  const isLoss = bottom && IS_LOSS_MARK.test(token.text);
  const isTime = token.kind === 'time';
  if (!(token.kind === 'number' || isTime || isLoss) || line[at - 1]?.text === '/')
    return undefined;

  const isNegative = !bottom && / [-−]$/.test(share.slice(token.start - 2, token.start));
  const left = line.slice(0, at - Number(isNegative));
  const right = line.slice(at + (bottom ? 3 : 1));
  const sign = right[0] && /^[%×x]$/.test(right[0].text) ? right[0].text : '';
  const label = labelOf(
    left.every(isFiller) && spot.above.at(-1)?.text === ':' ? [...spot.above, ...left] : left,
  );
  const [unitWord] = right.slice(sign ? 1 : 0, sign ? 2 : 1).filter(isWord);
  const value = isLoss
    ? null
    : isTime
      ? secondsOf(token.text)
      : amountOf((isNegative ? '-' : '') + token.text);
  // An odd total, such as the day's number of words, is not the same tomorrow.
  const total = bottom && numberOf(bottom.text);
  const outOf =
    total &&
    (total <= 12 || total % 25 === 0 || (total <= 20 && total % 5 === 0)) &&
    (value ?? 0) <= total
      ? total
      : undefined;

  const words = [...label, unitWord].map((word) => word?.text).join(' ');
  const echoed = spot.fromGrid.find(
    (clue) => clue.value === value && clue.weight > 1 && clue.where.by !== 'mixed-rows',
  );
  const followsHeading =
    [...spot.above, ...left].findLast((one) => !isFiller(one))?.kind === 'heading';
  const counted = SPARE_WORD.test(words)
    ? 'points'
    : COUNTED.find(([, pattern]) => pattern.test(words))?.[0];
  const isGuesses = echoed
    ? echoed.unit === 'guesses'
    : outOf !== undefined && outOf < 9 && value !== 0 && !SCORE_WORD.test(words);
  const unit: Unit = isTime
    ? 'seconds'
    : sign === '%'
      ? 'percent'
      : (counted ?? (isGuesses || isLoss ? 'guesses' : 'points'));
  const clause = takeWhile(
    left.toReversed(),
    (one) => !isFigure(one) && !/[|·]/.test(one.text),
  ).slice(0, 5);
  const evidence: [boolean, number][] = [
    [SCORE_WORD.test(words), 5],
    [/total|final/i.test(words), 1],
    [followsHeading, 5],
    [left.some(({ kind }) => kind === 'heading'), 1],
    [counted !== undefined, 3.5],
    [isTime, 4],
    [bottom !== undefined, 3],
    [label.length > 0, 1.5],
    [sign !== '', 1],
    [echoed !== undefined, 2.5],
    [left.at(-1)?.text === '=' || left.at(-1)?.text === '🏆', 3],
    [
      OTHER_WORD.test(`${clause.map(({ text }) => text).join(' ')} ${unitWord?.text}`) &&
        !/total|final/i.test(words),
      -8,
    ],
    // A date such as 10/14 has the shape of a fraction.
    [outOf === undefined && right[0]?.text === ':', -6],
    [spot.isRound && !SCORE_WORD.test(words), -6],
  ];

  const isSigned = isNegative || left.at(-1)?.text === '+';
  const figure = isTime
    ? '{time}'
    : bottom
      ? `{top} / ${outOf ?? '{n}'}`
      : isSigned
        ? '{signed}'
        : '{score}';
  // The tick before a win's score is a cross before the same figure in a loss.
  const tick =
    /[✅✔]/u.test(left.at(-1)?.text ?? '') && !spot.isRound ? `${left.at(-1)?.text} ` : '';
  const slot = tick + figure + (sign && ` ${sign}`);
  const shared = {
    ...(tick && followsHeading && { losses: ['{heading} ❌'] }),
    ...(echoed && echoed.where.by !== 'text' && !isTime && { echo: echoed.where }),
    // With "×" after it or under ten, 1.250 is hardly a count of thousands.
    ...(/^\d\.\d{3}$/.test(token.text) && sign !== '' && { thousandths: true }),
  };
  const end = (bottom ?? token).end;
  return {
    value: value !== null && shared.thousandths ? Number(token.text) : value,
    where: {
      by: 'text',
      before: share.slice(Math.max(line[0]?.start ?? 0, token.start - CONTEXT_LENGTH), token.start),
      text: share.slice(token.start, end),
      after: share.slice(end, Math.min(line.at(-1)?.end ?? end, end + CONTEXT_LENGTH)),
    },
    unit,
    lowerWins: (unit !== 'points' && unit !== 'percent') || /[×x]/.test(sign) || isSigned,
    outOf,
    weight: evidence.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 1),
    ways: waysTo(spot, { slot, label, unitWord, followsHeading, left }).map((way) => ({
      ...way,
      ...shared,
    })),
  };
}

/** Up to two words that lead straight to a figure. */
function labelOf(left: readonly Token[]): Token[] {
  const backwards = left.toReversed();
  const gap = takeWhile(backwards, isFiller);
  const isCutOff = gap.some(({ kind, text }) => kind === 'emoji' || /[!?|(.,]/.test(text));
  if (isCutOff && !gap.some(({ text }) => text === ':')) return [];
  const words = takeWhile(backwards.slice(gap.length), isWord).slice(0, 2).reverse();
  // In "5 hints – 3 over par", the word belongs to the figure before it.
  const isUnit =
    backwards[gap.length + 1]?.kind === 'number' && gap.some(({ text }) => text !== ':');
  return !isUnit && words.some(({ text }) => text.length > 1) ? words : [];
}

function waysTo(
  { share, token, grid }: Spot,
  around: {
    slot: string;
    label: readonly Token[];
    unitWord: Token | undefined;
    followsHeading: boolean;
    left: readonly Token[];
  },
): Clue['ways'] {
  const { slot, label, unitWord, followsHeading, left } = around;

  // How far down a figure stands says something only above the grid, whose height varies.
  const isAboveGrid = !grid || share.slice(0, token.start).split('\n').length - 1 <= grid.first;
  const within = isAboveGrid ? { within: linesDown(share, token.end) } : {};
  // The stem of "guesses" is also that of "guess".
  const unit = unitWord ? ` ${unitWord.text.replace(/(?<=...)(?:ie|e)?s$/i, '')}` : '';
  const neighbour = left.at(-1);
  const labelled = label.length > 0 && {
    score: `{start}${label.map(({ text }) => text).join(' ')}{emoji}${slot}`,
  };
  const isSelfEvident = !slot.endsWith('{score}');
  const byShape = isSelfEvident && { score: slot, ...within };
  const ways = [
    followsHeading && {
      score: `{heading}{aside}{emoji}${slot}${isSelfEvident ? '' : unit}`,
      within: Math.max(Number(isSelfEvident), linesDown(share, token.end)),
    },
    // A grid vouches for a share, so its score can be found whatever the words before it.
    ...(grid && isAboveGrid ? [byShape, labelled] : [labelled, byShape]),
    unitWord && { score: slot + unit },
    neighbour &&
      isFiller(neighbour) &&
      !/[{}]/.test(neighbour.text) && { score: `${neighbour.text} ${slot}`, ...within },
    left.length === 0 && { score: `{line}${slot}`, ...within },
  ].filter((way) => typeof way === 'object');
  return [...ways, ...ways.map((way) => ({ ...way, last: true }))];
}
