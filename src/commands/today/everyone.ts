import { bold } from 'discord.js';
import { pageOf } from '../../core/pages.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle, scoreText } from '../../i18n/scores.ts';
import type { PlayerResult } from '../../store/results.ts';
import { inPlaceIfPrivate } from '../kit/context.ts';
import { onButton } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { puzzlesOf } from '../views/day-picture.ts';
import { turnButtons } from '../views/pages.ts';
import { ACCENT, nameInText } from '../views/presentation.ts';
import { EVERYONE } from './ids.ts';

/** With its heading and buttons, a page fits on a phone's screen. */
const RESULTS_A_PAGE = 15;

/** Lists a day's results in private, a page at a time. */
export const everyone = onButton(EVERYONE, {
  requires: [inServer],
  async run(context, { day, page: asked }) {
    const { results, server, t } = context;
    const puzzles = puzzlesOf(await results.tables.ofDay(server.guildId, day), day);
    const all = puzzles.flatMap((puzzle) => puzzle.results);
    const { page, pages, shown } = pageOf(all, RESULTS_A_PAGE, asked);
    const view = {
      embed: {
        color: ACCENT.open,
        description: linesOf(t, shown).join('\n') || t.today.empty,
        footer: pages > 1 ? { text: t.leaderboard.page(page, pages) } : undefined,
      },
      buttons: turnButtons(t, { page, pages }, (page) => EVERYONE.write({ day, page })),
    };
    return inPlaceIfPrivate(context, view);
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
