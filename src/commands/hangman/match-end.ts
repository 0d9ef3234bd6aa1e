import { MAX_HINT_LENGTH } from '../../core/hangman/phrase.ts';
import { type RankedScore, winnersOf } from '../../core/hangman/points.ts';
import { plain, shortened } from '../../discord/markdown.ts';
import type { Panel } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { pointsPodium } from '../views/points-podium.ts';
import { ACCENT, nameInText } from '../views/presentation.ts';
import { endingLine, joinLines, scoresLine } from './lines.ts';
import type { MatchWord } from './scores.ts';
import type { HangmanRound } from './state.ts';

/** Discord's limit for an embed's description. */
const MAX_DESCRIPTION_LENGTH = 4096;

/** Takes the place of a match's last board. Being one message, it is posted exactly once. */
export async function matchEnd(
  app: App,
  t: Messages,
  round: HangmanRound,
  { earlier, scores }: { earlier: readonly MatchWord[]; scores: readonly RankedScore[] },
): Promise<Panel> {
  const words = round.pending ? earlier : [...earlier, round];
  const winners = winnersOf(scores).map((player) => nameInText(t, player));
  const hasWinner = winners.length > 0;
  const opening = endingLine(t, round);
  const result = joinLines([
    hasWinner ? `🏆 **${t.hangman.matchWon(winners)}**` : t.hangman.matchOver,
    scoresLine(t, scores),
  ]);
  const room = MAX_DESCRIPTION_LENGTH - `${opening}\n\n\n\n${result}`.length;
  // The result comes last, beside the podium, where a phone shows it without scrolling.
  const description = [opening, review(t, words, room), result].join('\n\n');
  if (!hasWinner) return { embed: { color: ACCENT.over, description } };
  const contest = {
    guildId: round.guildId,
    title: t.hangman.podiumTitle,
    subtitle: t.hangman.words(words.length),
    totals: scores,
  };
  const file = await pointsPodium(app, t, contest, t.hangman.podiumAlt);
  return { embed: { color: ACCENT.won, description }, file };
}

/** Each word with its hint. The longest hints are cut as far as it takes to fit the `room`. */
function review(
  t: Messages,
  words: readonly MatchWord[],
  room: number,
  hintLength = MAX_HINT_LENGTH,
): string {
  const text = joinLines(
    words.map(({ ending, state: { written, hint } }) => {
      const word = `${ending === 'won' ? '✅' : '❌'} **${plain(written)}**`;
      return hint && hintLength > 0
        ? t.general.labelled(word, plain(shortened(hint, hintLength)))
        : word;
    }),
  );
  return text.length <= room || hintLength <= 0
    ? shortened(text, room - 1)
    : review(t, words, room, hintLength - 10);
}
