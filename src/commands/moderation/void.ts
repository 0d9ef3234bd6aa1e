import { isoDate } from '../../core/calendar.ts';
import { type DailyGame, puzzleDay } from '../../core/dailies/index.ts';
import { readIsoDate } from '../../core/seasons.ts';
import { privately } from '../../discord/answer.ts';
import { type Choice, MAX_CHOICES } from '../../discord/controls.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { puzzleTitle, scoreText } from '../../i18n/scores.ts';
import { findResult, latestResults } from '../../store/results.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import { dailyGame, gameNamed } from '../kit/game-option.ts';
import { command } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { nameInText } from '../views/presentation.ts';

export const voidCommand = command({
  name: 'results void',
  description: (t) => t.moderation.voidCommand,
  requires: [byManager],
  options: {
    player: required(option.person((t) => t.moderation.playerOption)),
    game: required(dailyGame((t) => t.moderation.gameOption)),
    day: option.string((t) => t.moderation.dayOption, {
      maxLength: 100,
      suggest: (context, typed, others) =>
        suggestDays(context, typed, others.get('player')?.value, others.getString('game')),
    }),
  },
  async run(context, { player, game, day: typed }) {
    const { db, results, server, t } = context;
    const today = serverDay(context, server);
    const day = typed === undefined ? today : dayNamed(typed, game, today);
    if (day === undefined) return privately(t.moderation.badDay);

    const slot = { guildId: server.guildId, userId: player.id, game: game.id, day };
    const [name, title] = [nameInText(t, player), puzzleTitle(t, { game, day })];
    const result = await findResult(db, slot);
    if (!result) {
      const [latest] = await latestResults(db, slot, 1);
      const hint = latest && t.moderation.latestIs(puzzleTitle(t, latest), isoDate(latest.day));
      return privately([t.moderation.nothingToVoid(name, title), hint].join(' ').trim());
    }
    await results.moderation.void(slot);
    return privately(t.moderation.voided(name, title, scoreText(t, result)));
  },
});

/** Reads a date, a puzzle's number, or the word for today or yesterday in any language. */
function dayNamed(typed: string, game: DailyGame, today: number): number | undefined {
  const text = typed.trim().toLowerCase();
  const words = Object.values(MESSAGES).map(({ moderation }) => moderation);
  if (words.some((each) => each.today === text)) return today;
  if (words.some((each) => each.yesterday === text)) return today - 1;
  const isNumber = /^#?(?:\d{1,5}|\d\d?[,. ]\d{3})$/.test(text) && game.dayZero;
  return isNumber ? puzzleDay(game, Number(text.replace(/\D/g, ''))) : readIsoDate(text);
}

async function suggestDays(
  context: Context,
  typed: string,
  userId: unknown,
  gameText: string | null,
): Promise<Choice[]> {
  const { db, server, t } = context;
  const game = gameNamed(context, gameText ?? '');
  if (byManager(context) || !game || typeof userId !== 'string') return [];
  const latest = await latestResults(
    db,
    { guildId: server.guildId, userId, game: game.id },
    MAX_CHOICES,
  );
  return latest
    .map((result) => {
      const value = isoDate(result.day);
      return { value, label: `${value} · ${puzzleTitle(t, result)} · ${scoreText(t, result)}` };
    })
    .filter(({ label }) => label.includes(typed.trim()));
}
