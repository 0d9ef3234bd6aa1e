import { MAX_LENGTH, MIN_LENGTH } from '../../core/wordle/rules.ts';
import { type Button, button, linkButton } from '../../discord/controls.ts';
import { plain } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { RoundRefusal } from '../../services/rounds/play.ts';
import { type TogetherRefusal, TURN_SECONDS } from '../../services/rounds/together.ts';
import type { NoWord, WordChoice } from '../../services/rounds/wordle-words.ts';
import type { Services } from '../../services/services.ts';
import type { Round } from '../../store/rounds.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Meaning } from '../../words/lexicon.ts';
import { OWN_WORD_LENGTH } from '../../words/lexicon.ts';
import { STOP } from '../rounds/ids.ts';
import { ACCENT, nameInText } from './presentation.ts';
import { explainRefusal } from './wordle-parts.ts';

/** In capitals, as on the board, unless its real spelling has accents to show. */
export function revealed(word: string, written: string): string {
  return written.toUpperCase() === word ? word : written;
}

export function accentOf({ ending }: Round): number {
  if (ending === null) return ACCENT.open;
  return ending === 'won' ? ACCENT.won : ACCENT.over;
}

/** DMs are readable without the Message Content intent. */
export function hearsChat({ application }: Services, round: Round): boolean {
  return application.readsChat || round.guildId === NO_SERVER;
}

/** Asks for a confirmation, and then stops the round. */
export function stopButton({ id }: Round, label: string): Button {
  return button(STOP.write({ id }), label);
}

/** Without a stopper, the bot ended the round itself, or they have deleted their data. */
export function stoppedLine(
  t: Messages,
  { stopper }: Round,
  words: Pick<Messages['rounds'], 'stopped' | 'stoppedBy'> = t.rounds,
): string {
  return stopper ? words.stoppedBy(nameInText(t, stopper)) : words.stopped;
}

export function explainTogether(t: Messages, refusal: TogetherRefusal | RoundRefusal): string {
  if (refusal === 'over') return t.rounds.over;
  if (refusal === 'offensive') return t.general.offensive;
  if (refusal === 'not-twice') return t.together.notTwice(TURN_SECONDS);
  return refusal === 'board-changed' ? t.together.boardChanged : explainRefusal(t, refusal);
}

export function hintLine(t: Messages, hint: string | null | undefined): string[] {
  return hint ? [t.wordle.hint(plain(hint))] : [];
}

export function explainNoWord(
  t: Messages,
  reason: NoWord,
  { length, list = '' }: Omit<WordChoice, 'language'>,
): string {
  if (reason === 'length-needs-list') return t.rounds.lengthNeedsList(MIN_LENGTH, MAX_LENGTH);
  if (reason === 'no-list') return t.wordLists.unknown(plain(list));
  return length
    ? t.rounds.noWordOfLength(plain(list), length)
    : t.rounds.noSingleWord(plain(list), OWN_WORD_LENGTH.min, OWN_WORD_LENGTH.max);
}

/** The link holds the word, so it belongs only on a game that is over. */
export function meaningButton(t: Messages, { url }: Meaning): Button {
  return linkButton(url, t.general.meaningButton);
}
