import { GAME_IDS, GAMES, type GameId } from '../../core/dailies/index.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import type { Choice } from '../../discord/controls.ts';
import { plain } from '../../discord/markdown.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { gamesOfPlayer } from '../../store/results.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from './context.ts';
import type { Text } from './feature.ts';
import { type Option, option } from './option-types.ts';

const MAX_TYPED = 100;

/** Autocomplete only suggests: a player can still send text that names no game. */
export type GameArgument<Game> = { readonly game: Game } | { readonly unknown: string };

const GAME_CHOICES = GAME_IDS.map((id) => ({ value: id, label: GAMES[id].name }));

export function dailyGame(description: Text): Option<GameArgument<GameId> | undefined> {
  return gameOption(description, GAME_CHOICES, (context) => playedFirst(context));
}

export function dailyGameOrAll(
  description: Text,
): Option<GameArgument<GameId | 'all'> | undefined> {
  const inEachLanguage = Object.values(MESSAGES).map(
    (t) => ({ value: 'all', label: t.leaderboard.allGames }) as const,
  );
  return gameOption<GameId | 'all'>(
    description,
    [...inEachLanguage, ...GAME_CHOICES],
    // Second, so that it is always in view and the most played game still leads.
    async (context) =>
      (await playedFirst<'all'>(context)).toSpliced(1, 0, {
        value: 'all',
        label: context.t.leaderboard.allGames,
      }),
  );
}

export function gameNamed(typed: string): GameId | undefined {
  return valueNamed(GAME_CHOICES, typed);
}

export function unknownGame({ t }: Context, typed: string): Answer {
  return privately(t.moderation.unknownGame(plain(typed)));
}

function gameOption<Game extends string>(
  description: Text,
  known: readonly Choice<Game>[],
  offer: (context: Context) => Promise<Choice<Game>[]>,
): Option<GameArgument<Game> | undefined> {
  const text = option.string(description, {
    maxLength: MAX_TYPED,
    suggest: async (context, typed) => matching(await offer(context), typed),
  });
  return {
    ...text,
    read(options, name) {
      const typed = text.read(options, name);
      if (typed === undefined) return undefined;
      const game = valueNamed(known, typed);
      return game ? { game } : { unknown: typed };
    },
  };
}

/** Every game, led by those most played in the server, or outside one by the player. */
async function playedFirst<Extra extends string = never>({
  db,
  person,
  server: { guildId },
}: Context): Promise<Choice<GameId | Extra>[]> {
  const played = await (guildId === NO_SERVER
    ? gamesOfPlayer(db, { userId: person.id })
    : mostPlayedGames(db, guildId));
  const ids = new Set([...played, ...GAME_IDS]);
  return [...ids].map((id) => ({ value: id, label: GAMES[id].name }));
}

/** By its id or name, or by a part of either that fits no other. */
function valueNamed<Game extends string>(
  choices: readonly Choice<Game>[],
  typed: string,
): Game | undefined {
  const found = matching(choices, typed);
  const exact = found.find((choice) => namesOf(choice).includes(simplified(typed)));
  return (exact ?? (found.length === 1 ? found[0] : undefined))?.value;
}

function matching<Game extends string>(
  choices: readonly Choice<Game>[],
  typed: string,
): Choice<Game>[] {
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
