import type { DailyGame } from '../../core/dailies/index.ts';
import { type Ranked, ROUND_GAMES } from '../../core/standings.ts';
import type { Choice } from '../../discord/controls.ts';
import { plain } from '../../discord/markdown.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { gamesOfPlayer } from '../../store/results.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { titleOf } from '../views/ranked.ts';
import type { Context } from './context.ts';
import type { Text } from './feature.ts';
import { type Option, option } from './option-types.ts';

const MAX_TYPED = 100;

type GameChoice<Game> = Choice & { readonly game: Game };

export function dailyGame(description: Text): Option<DailyGame | undefined> {
  return gameOption(description, knownGames, playedFirst);
}

export function dailyGameOrAll(description: Text): Option<DailyGame | 'all' | undefined> {
  return dailyGameOr(['all'], description);
}

/** Anything that has a leaderboard. */
export function anyTable(description: Text): Option<Ranked | undefined> {
  return dailyGameOr(['all', ...ROUND_GAMES], description);
}

export function gameNamed(context: Context, typed: string): DailyGame | undefined {
  return named(knownGames(context), typed);
}

function dailyGameOr<Other extends Ranked & string>(
  others: readonly Other[],
  description: Text,
): Option<DailyGame | Other | undefined> {
  const othersIn = (t: Context['t']): GameChoice<Other>[] =>
    others.map((game) => ({ value: game, label: titleOf(t, game), game }));
  return gameOption<DailyGame | Other>(
    description,
    (context) => [...Object.values(MESSAGES).flatMap(othersIn), ...knownGames(context)],
    async (context) => {
      const games: Choice[] = await playedFirst(context);
      // Second, so that they are always in view and the most played game still leads.
      return games.toSpliced(1, 0, ...othersIn(context.t));
    },
  );
}

function gameOption<Game>(
  description: Text,
  known: (context: Context) => readonly GameChoice<Game>[],
  offer: (context: Context) => Promise<Choice[]>,
): Option<Game | undefined> {
  const text = option.string(description, {
    maxLength: MAX_TYPED,
    suggest: async (context, typed) => matching(await offer(context), typed),
  });
  return {
    ...text,
    read(options, name, context) {
      const typed = text.read(options, name, context);
      return typed === undefined ? undefined : named(known(context), typed);
    },
    // Autocomplete only suggests: a player can still send text that names no game.
    refusal(options, name, context) {
      const typed = text.read(options, name, context);
      if (typed === undefined || named(known(context), typed)) return undefined;
      return context.t.moderation.unknownGame(plain(typed));
    },
  };
}

function knownGames({ catalogues, server }: Context): GameChoice<DailyGame>[] {
  const { games } = catalogues.of(server.guildId);
  return games.map((game) => ({ value: game.id, label: game.name, game }));
}

/** Every game, led by those most played in the server, or outside one by the player. */
export async function playedFirst(context: Context): Promise<Choice[]> {
  const { db, person, server } = context;
  const played = await (server.guildId === NO_SERVER
    ? gamesOfPlayer(db, { userId: person.id })
    : mostPlayedGames(db, server.guildId));
  const placeOf = ({ value }: Choice): number =>
    played.includes(value) ? played.indexOf(value) : played.length;
  return knownGames(context).sort((a, b) => placeOf(a) - placeOf(b));
}

/** By its id or name, or by a part of either that fits no other. */
function named<Game>(choices: readonly GameChoice<Game>[], typed: string): Game | undefined {
  const found = matching(choices, typed);
  const exact = found.find((choice) => namesOf(choice).includes(simplified(typed)));
  // One game can be found by its name in several languages.
  const isOne = new Set(found.map(({ value }) => value)).size === 1;
  return (exact ?? (isOne ? found[0] : undefined))?.game;
}

function matching<Known extends Choice>(choices: readonly Known[], typed: string): Known[] {
  const wanted = simplified(typed);
  return choices.filter((choice) => namesOf(choice).some((name) => name.includes(wanted)));
}

function namesOf({ value, label }: Choice): string[] {
  return [simplified(value), simplified(label)];
}

/** Without case, accents, spaces or punctuation. */
function simplified(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}
