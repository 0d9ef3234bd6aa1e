import { TURNS } from '../../core/wordle/rules.ts';
import { type Button, button } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Board } from '../../services/games/board.ts';
import { analyseButton } from '../coach/ids.ts';
import { GUESS as CURRENT_WORD } from '../race/ids.ts';
import { GIVE_UP, GUESS } from '../solo/ids.ts';
import { hintLine } from './round-status.ts';
import { outcomeText } from './wordle-parts.ts';

/** What stands under a racer's private board. Undefined for any other game. */
export function raceStatus(
  t: Messages,
  board: Board,
): { lines: string[]; buttons: Button[] } | undefined {
  const { anyLetters, ending, hint, id, round, roundId, rows } = board;
  if (round?.kind !== 'race' || roundId === null) return undefined;
  const when = timestamp(round.deadline ?? 0);
  if (!ending && round.isOpen) {
    return {
      lines: [
        ...hintLine(t, hint),
        `${t.wordle.guessesLeft(TURNS - rows.length)} ${t.race.endsWhen(when)}`,
      ],
      buttons: [
        button(GUESS.write({ id }), t.wordle.guessButton, 'Primary'),
        button(GIVE_UP.write({ id }), t.wordle.giveUpButton),
      ],
    };
  }

  const isLast = round.word?.number === round.word?.of;
  // The coach would tell the word to a player who has not found it.
  const mayAnalyse = rows.length > 0 && !anyLetters && (!round.isOpen || ending?.outcome === 'won');
  return {
    lines: [
      ending ? outcomeText(t, ending, rows.length) : t.race.wordOver,
      ...(round.isOpen ? [t.race.waitForOthers(when)] : []),
    ],
    buttons: [
      ...(isLast ? [] : [button(CURRENT_WORD.write({ id: roundId }), t.race.nextWordButton)]),
      ...(mayAnalyse ? [analyseButton(t, 'game', id)] : []),
    ],
  };
}
