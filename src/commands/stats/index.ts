import type { DailyGame } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import { type Answer, inPlace, privately, publicly } from '../../discord/answer.ts';
import { select } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { profileOf } from '../../services/players/index.ts';
import { findMembers } from '../../store/members.ts';
import { gamesOfPlayer, loadHistory } from '../../store/results.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { dailyGame } from '../kit/game-option.ts';
import { command, onSelect } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { changedNote } from '../views/changed-note.ts';
import { nameInText } from '../views/presentation.ts';
import { statsPicture, WEEKS } from './picture.ts';
import { honoursOf } from './titles.ts';

const CHOOSE_GAME = customId('stats:game', { playerId: part.text, askerId: part.text });

const show = command({
  name: 'wordle stats',
  description: (t) => t.stats.command,
  public: true,
  weight: 2,
  options: {
    player: option.person((t) => t.stats.playerOption),
    game: dailyGame((t) => t.stats.gameOption),
  },
  run: (context, { player = context.person, game }) => answer(context, player, game, publicly),
});

const switchGame = onSelect(CHOOSE_GAME, part.text, {
  weight: 2,
  async run(context, { playerId, askerId }, gameId) {
    const game = context.catalogues.of(context.server.guildId).game(gameId);
    const { db, person, server, t } = context;
    const player =
      playerId === person.id
        ? person
        : (await findMembers(db, server.guildId, [playerId])).get(playerId);
    if (!player) return privately(t.stats.none(nameInText(t, player)));
    // Anyone but the asker gets a private copy, of no more than they could have asked for.
    return answer(context, player, game, askerId === person.id ? inPlace : privately);
  },
});

export const stats: Feature = { handlers: [show, switchGame] };

/** Players see all of their own results, and of someone else what is known in this server. */
async function answer(
  context: Context,
  person: Person,
  asked: DailyGame | undefined,
  place: (view: View) => Answer,
): Promise<Answer> {
  const { db, server, t } = context;
  const isSelf = person.id === context.person.id;
  const { player, today } = isSelf
    ? context
    : await profileOf(context, { userId: person.id, guildId: server.guildId, isDm: false });
  const owner = { userId: person.id, seenFrom: isSelf ? undefined : server.guildId };
  const isHidden = !isSelf && (player.optedOut || server.guildId === NO_SERVER);
  const catalogue = context.catalogues.of(server.guildId);
  // A taught game exists in its own server only.
  const games = (isHidden ? [] : await gamesOfPlayer(db, owner)).flatMap(
    (id) => catalogue.game(id) ?? [],
  );
  const game = asked ?? games[0];
  const name = nameInText(t, person);
  if (isHidden) return privately(t.stats.none(name));
  // Hangman and races give titles too, also to someone who plays no daily game.
  const { figures: titles, text: honours } = await honoursOf(context, person.id);
  const withHonours = (text: string | undefined): string =>
    [honours, text].filter(Boolean).join('\n');
  if (!game) return privately(withHonours(t.stats.none(name)));
  const history = await loadHistory(db, owner, game);
  if (history.length === 0) return privately(withHonours(t.stats.noneInGame(name, game.name)));

  const id = CHOOSE_GAME.write({ playerId: person.id, askerId: context.person.id });
  const choices = games.map(({ id, name }) => ({ value: id, label: name }));
  return place({
    content: withHonours(changedNote(t, { today, weeks: WEEKS }, history)),
    file: await statsPicture(context, { person, game, history, today, titles }),
    rows: games.length > 1 ? [select(id, choices, { current: game.id })] : [],
  });
}
