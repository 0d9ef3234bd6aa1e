import { bold } from 'discord.js';
import { inBatches } from '../../core/batches.ts';
import { inPlace, privately } from '../../discord/answer.ts';
import { type Button, button } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle, scoreText } from '../../i18n/scores.ts';
import type { PlayerResult } from '../../store/results.ts';
import { isOnPrivateMessage } from '../kit/context.ts';
import { onButton } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { puzzlesOf } from '../views/day-picture.ts';
import { ACCENT, nameInText } from '../views/presentation.ts';
import { EVERYONE } from './ids.ts';

/** With its heading and buttons, a page fits on a phone's screen. */
const RESULTS_A_PAGE = 15;

/** Lists a day's results in private, a page at a time. */
export const everyone = onButton(EVERYONE, {
  requires: [inServer],
  async run(context, { day, page: asked }) {
    const { results, server, t } = context;
    const puzzles = puzzlesOf(await results.ofDay(server.guildId, day), day);
    const pages = [
      ...inBatches(
        puzzles.flatMap((puzzle) => puzzle.results),
        RESULTS_A_PAGE,
      ),
    ];
    const page = Math.max(1, Math.min(asked, pages.length));
    const turnTo = (other: number, label: string): Button => ({
      ...button(EVERYONE.write({ day, page: other }), label),
      disabled: other < 1 || other > pages.length,
    });
    const words = t.leaderboard;
    const embed = {
      color: ACCENT.open,
      description: linesOf(t, pages[page - 1] ?? []).join('\n') || t.today.empty,
      footer: pages.length > 1 ? { text: words.page(page, pages.length) } : undefined,
    };
    const turns = [turnTo(page - 1, words.previousButton), turnTo(page + 1, words.nextButton)];
    const view = { embed, buttons: pages.length > 1 ? turns : [] };
    return isOnPrivateMessage(context) ? inPlace(view) : privately(view);
  },
});

function linesOf(t: Messages, results: readonly PlayerResult[]): string[] {
  return results.flatMap((result, index) => {
    const { game, player, crown, changed } = result;
    const marks = `${crown ? ' 👑' : ''}${changed ? ' ✏️' : ''}`;
    const line = `${bold(scoreText(t, result))} ${nameInText(t, player)}${marks}`;
    return results[index - 1]?.game === game ? [line] : [`### ${puzzleTitle(t, result)}`, line];
  });
}
