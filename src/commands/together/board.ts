import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { button } from '../../discord/controls.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { nameInPicture } from '../../services/faces/name.ts';
import { sharedGame, type TogetherState } from '../../services/rounds/together.ts';
import type { Round } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import { analyseButton } from '../coach/ids.ts';
import { nameInText } from '../views/presentation.ts';
import {
  accentOf,
  hearsChat,
  hintLine,
  meaningButton,
  revealed,
  stopButton,
  stoppedLine,
} from '../views/round-status.ts';
import { boardPicture } from '../views/wordle-parts.ts';
import { GUESS, NEXT } from './ids.ts';

export async function togetherBoard(app: App, round: Round<TogetherState>): Promise<View> {
  const t = MESSAGES[round.boardLanguage];
  const { id, moves, ending, language, state, word } = round;
  const colours = (await loadServer(app.db, round.guildId)).colours ?? 'normal';
  const meaning = ending && !state.list ? await app.lexicon.meaning(language, word) : undefined;
  const rows = moves.map(({ guess, player }) => `\`${guess}\` ${nameInText(t, player)}`);
  const players = moves.map(({ player }) => nameInPicture(t, player));
  const howTo = hearsChat(app, round) ? t.together.howTo : t.together.howToWithoutChat;
  const notes = [colours === 'shapes' && t.help.legend.shapes, !ending && howTo].filter(Boolean);
  const status = statusOf(t, round, meaning?.written ?? state.written ?? word);
  return {
    embed: {
      title: t.together.title(state.list ? plain(state.list) : WORD_LANGUAGE[language].name),
      color: accentOf(round),
      description:
        [...rows, ...hintLine(t, state.hint), ...(ending ? [] : [status])].join('\n') || undefined,
      footer: notes.length > 0 ? { text: notes.join('\n') } : undefined,
    },
    file: boardPicture(t, sharedGame(round), colours, players),
    // Under the picture, since the rows above it can be off a phone's screen.
    panels: ending ? [{ embed: { color: accentOf(round), description: status } }] : [],
    buttons: ending
      ? [
          button(NEXT.write({ id }), t.rounds.nextButton, 'Primary'),
          ...(meaning && moves.length > 0 ? [analyseButton(t, 'round', id)] : []),
          ...(meaning ? [meaningButton(t, meaning)] : []),
        ]
      : [
          button(GUESS.write({ id, rowsSeen: moves.length }), t.wordle.guessButton, 'Primary'),
          stopButton(round, t.rounds.stopButton),
        ],
  };
}

/** When a live round runs out, or how it ended and what the word was. */
function statusOf(t: Messages, round: Round, written: string): string {
  if (!round.ending) return t.rounds.expires(timestamp(round.deadline ?? 0));
  const endings = {
    won: t.together.won(nameInText(t, round.moves.at(-1)?.player)),
    lost: t.wordle.lost,
    expired: t.rounds.expired,
    stopped: stoppedLine(t, round),
  };
  return `${endings[round.ending]} ${t.wordle.answer(revealed(round.word, written))}`;
}
