import { inBatches } from '../../core/batches.ts';
import { privately } from '../../discord/answer.ts';
import { button, MAX_BUTTONS } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';
import { type PlacedAttempt, racePlacings } from '../../services/rounds/placings.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { RACE } from '../../services/rounds/race.ts';
import { ANALYSE } from '../coach/ids.ts';
import { onButton } from '../kit/handlers.ts';
import { attemptText } from '../views/field-picture.ts';
import { ACCENT, fitting } from '../views/presentation.ts';
import { REVIEW } from './ids.ts';
import { wordWithHint } from './results.ts';

const ROOM_FOR_WORDS = 3800;

/** The words so far and how the asker did, as the public pictures have room only for the best. */
export const reviewButton = onButton(REVIEW, {
  async run(context, { id }) {
    const { db, person, t } = context;
    const round = await roundHere(context, id, RACE);
    if (!round?.ending) return privately(t.general.gameGone);
    const { words, totals } = await racePlacings(db, round);
    const reviewed = words.map((word) => ({
      ...word,
      own: word.placings.find(({ userId }) => userId === person.id),
    }));
    const lines = reviewed.map((word) =>
      [wordWithHint(t, word), ...ownResult(t, word.own)].join(' · '),
    );
    // The coach knows only the built-in words.
    const buttons = reviewed.flatMap(({ isOwn, own, word }) =>
      own?.game.guesses.length && !isOwn
        ? button(ANALYSE.game.write({ id: own.gameId }), word)
        : [],
    );
    const total = totals.find(({ player }) => player.id === person.id);
    const standing = total?.place
      ? t.race.yourPlace(total.place, totals.length, t.leaderboard.amounts.points(total.points))
      : t.race.noPoints;
    return privately({
      embed: {
        color: ACCENT.open,
        description: [...fitting(t, lines, ROOM_FOR_WORDS), '', standing].join('\n'),
        footer: buttons.length > 0 ? { text: t.race.analyseNote } : undefined,
      },
      rows: inBatches(buttons, MAX_BUTTONS),
    });
  },
});

function ownResult(t: Messages, own: PlacedAttempt | undefined): string[] {
  if (!own) return [];
  return own.place === null
    ? [attemptText(own)]
    : [attemptText(own), t.race.gained(own.points, own.place)];
}
