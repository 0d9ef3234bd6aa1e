import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { TURNS } from '../../core/wordle/rules.ts';
import { type Button, button, MAX_BUTTONS } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Target } from '../../services/games/targets.ts';
import type { Context } from '../kit/context.ts';
import { dailyTitle, gameTitle } from '../views/game-title.ts';
import { ACCENT } from '../views/presentation.ts';
import { shownGuess } from '../views/wordle-parts.ts';

export const PICK = {
  own: customId('solo:pick-own', { id: part.text }),
  shared: customId('solo:pick-shared', { id: part.text }),
  today: customId('solo:pick-today', { language: part.oneOf(WORD_LANGUAGES) }),
};

/** The guess waits in the message's title, so it is neither stored nor part of a custom id. */
export function question(
  t: Messages,
  typed: string,
  open: readonly Target[],
  {
    ended,
    style = 'Primary',
  }: { ended?: Target | undefined; style?: 'Primary' | 'Secondary' } = {},
): View {
  const buttons = new Map<string, Button>();
  for (const target of open) {
    const label = labelOf(t, target);
    // Of several practice games with one name, the latest is the one that the player knows.
    if (!buttons.has(label)) buttons.set(label, button(pickId(target), label, style));
  }
  const reason = ended ? [t.wordle.justEnded(titleOf(t, ended))] : [];
  return {
    embed: {
      title: shownGuess(typed),
      color: ACCENT.open,
      description: [...reason, t.wordle.whichGame].join('\n'),
    },
    buttons: [...buttons.values()].slice(0, MAX_BUTTONS),
  };
}

export function guessInQuestion({ interaction }: Context): string {
  const title = interaction.isButton() ? interaction.message.embeds[0]?.title : '';
  return title?.replace(/\\(.)/g, '$1') ?? '';
}

function pickId(target: Target): string {
  if (target.kind === 'today') return PICK.today.write(target);
  return target.kind === 'own' ? PICK.own.write(target.game) : PICK.shared.write(target.round);
}

function labelOf(t: Messages, target: Target): string {
  // A button's label is not markdown, so a list's name needs no escaping there.
  const title = target.kind === 'own' ? gameTitle(t, target.game, String) : titleOf(t, target);
  const used = target.kind === 'own' ? target.game.rows.length : 0;
  return used > 0 ? `${title} (${used}/${TURNS})` : title;
}

function titleOf(t: Messages, target: Target): string {
  if (target.kind === 'today') return dailyTitle(target);
  if (target.kind === 'own') return gameTitle(t, target.game);
  const { kind, language } = target.round;
  return kind === 'hangman' ? t.hangman.title : t.together.title(WORD_LANGUAGE[language].name);
}
