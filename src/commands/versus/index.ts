import type { Person } from '../../core/person.ts';
import { privately, publicly } from '../../discord/answer.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { loadPlayer } from '../../store/players.ts';
import { type CountingResult, sharedResults } from '../../store/results.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { dailyGameOrAll } from '../kit/game-option.ts';
import { command } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { inServer } from '../kit/preconditions.ts';
import { changedNote } from '../views/changed-note.ts';
import { nameInText } from '../views/presentation.ts';
import { versusPicture, WEEKS } from './picture.ts';

const compare = command({
  name: 'wordle versus',
  description: (t) => t.versus.command,
  requires: [inServer],
  public: true,
  weight: 2,
  options: {
    player: required(option.person((t) => t.versus.playerOption)),
    game: dailyGameOrAll((t) => t.versus.gameOption),
  },
  async run(context, { player: rival, game = 'all' }) {
    const { longReads, person, server, t } = context;
    if (rival.id === person.id) return privately(t.versus.yourself);
    const db = await longReads.for({ guildId: server.guildId, userId: person.id });
    const { optedOut } = await loadPlayer(db, rival.id);
    const pairs = optedOut
      ? []
      : await sharedResults(db, server.guildId, [person.id, rival.id], game);
    if (pairs.length > 0) {
      const file = await versusPicture(context, rival, pairs);
      return publicly({ content: changedNotes(context, rival, pairs), file });
    }
    const name = nameInText(t, rival);
    return privately(game === 'all' ? t.versus.none(name) : t.versus.noneInGame(name, game.name));
  },
});

export const versus: Feature = { handlers: [compare] };

function changedNotes(
  context: Context,
  rival: Person,
  pairs: readonly [CountingResult, CountingResult][],
): string {
  const { person, publicLanguage, server } = context;
  const t = MESSAGES[publicLanguage];
  const calendar = { today: serverDay(context, server), weeks: WEEKS };
  const [own, other] = [pairs.map((pair) => pair[0]), pairs.map((pair) => pair[1])];
  const notes = [
    changedNote(t, calendar, own, nameInText(t, person)),
    changedNote(t, calendar, other, nameInText(t, rival)),
  ];
  return notes.filter(Boolean).join('\n');
}
