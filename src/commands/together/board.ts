import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { button } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { nameInPicture } from '../../services/faces/name.ts';
import type { Round } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import type { Meaning } from '../../words/lexicon.ts';
import { analyseButton } from '../coach/ids.ts';
import { stopButton } from '../views/round-status.ts';
import { sharedGame } from '../../services/rounds/together.ts';
import { meaningButton } from '../views/meaning.ts';
import { nameInText } from '../views/presentation.ts';
import { accentOf, hearsChat, revealed } from '../views/round-status.ts';
import { boardPicture } from '../views/wordle-parts.ts';
import { GUESS, NEXT } from './ids.ts';

export async function togetherBoard(app: App, round: Round): Promise<View> {
  const t = MESSAGES[round.boardLanguage];
  const { id, moves, ending, language, word } = round;
  const colours = (await loadServer(app.db, round.guildId)).colours ?? 'normal';
  const meaning = ending && (await app.lexicon.meaning(language, word));
  const rows = moves.map(({ guess, player }) => `\`${guess}\` ${nameInText(t, player)}`);
  const players = moves.map(({ player }) => nameInPicture(t, player));
  const howTo = hearsChat(app, round) ? t.together.howTo : t.together.howToWithoutChat;
  const notes = [colours === 'shapes' && t.help.legend.shapes, !ending && howTo].filter(Boolean);
  const status = statusOf(t, round, meaning);
  return {
    embed: {
      title: t.together.title(WORD_LANGUAGE[language].name),
      color: accentOf(round),
      description: [...rows, ...(ending ? [] : [status])].join('\n') || undefined,
      footer: notes.length > 0 ? { text: notes.join('\n') } : undefined,
    },
    file: boardPicture(t, sharedGame(round), colours, players),
    // Under the picture, since the rows above it can be off a phone's screen.
    panels: ending ? [{ embed: { color: accentOf(round), description: status } }] : [],
    buttons: meaning
      ? [
          button(NEXT.write({ id }), t.rounds.nextButton, 'Primary'),
          ...(moves.length > 0 ? [analyseButton(t, 'round', id)] : []),
          meaningButton(t, meaning),
        ]
      : [
          button(GUESS.write({ id, rowsSeen: moves.length }), t.wordle.guessButton, 'Primary'),
          stopButton(round, t.rounds.stopButton),
        ],
  };
}

/** When a live round runs out, or how it ended and what the word was. */
function statusOf(t: Messages, round: Round, meaning: Meaning | null): string {
  if (!round.ending || !meaning) return t.rounds.expires(timestamp(round.deadline ?? 0));
  const endings = {
    won: t.together.won(nameInText(t, round.moves.at(-1)?.player)),
    lost: t.wordle.lost,
    expired: t.rounds.expired,
    stopped: t.rounds.stopped,
  };
  return `${endings[round.ending]} ${t.wordle.answer(revealed(round.word, meaning.written))}`;
}
