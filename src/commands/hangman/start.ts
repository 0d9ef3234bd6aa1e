import { CATEGORIES, DIFFICULTIES } from '../../core/word-choice.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import { plain } from '../../discord/markdown.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { byManager, mayPost } from '../kit/preconditions.ts';
import { listName, wordLanguage } from '../kit/word-options.ts';
import { standingChoices } from './game-channel.ts';
import { NEXT_HANGMAN } from './ids.ts';
import { inGameChannel, type Room, roomFor, startOrQueue, turnAway } from './line.ts';
import { type Choices, choicesOf, HANGMAN, MATCH_LENGTHS } from './state.ts';
import { drawOrFallBack, drawWord } from './words.ts';

interface Request extends Choices {
  /** The length of a match. */
  readonly rounds?: number | undefined;
}

export const turnsOption = option.boolean((t) => t.hangman.turnsOption);

export const startCommand = command({
  name: 'hangman start',
  description: (t) => t.hangman.startCommand,
  requires: [mayPost],
  options: {
    language: wordLanguage,
    category: option.choice(
      (t) => t.hangman.categoryOption,
      CATEGORIES,
      (t, name) => t.hangman.categories[name],
    ),
    difficulty: option.choice(
      (t) => t.hangman.difficultyOption,
      DIFFICULTIES,
      (t, name) => t.hangman.difficulties[name],
    ),
    turns: turnsOption,
    list: listName((t) => t.hangman.listOption),
    rounds: option.integer((t) => t.hangman.roundsOption, MATCH_LENGTHS),
  },
  run(context, request) {
    const { list, category, difficulty } = request;
    if (list !== undefined && (category || difficulty)) {
      return privately(context.t.hangman.listHasNoKinds);
    }
    return start(context, request);
  },
});

export const nextButton = onButton(NEXT_HANGMAN, {
  requires: [mayPost],
  async run(context, { roundId }) {
    const last = roundId && (await roundHere(context, roundId, HANGMAN));
    if (!last) return start(context, {});
    const { state, language } = last;
    return start(context, { ...choicesOf(state), language, rounds: state.match?.length });
  },
});

/** In the channel's queue, so that a game channel cannot refill itself while room is made. */
function start(context: Context, request: Request): Promise<Answer> {
  return context.queues.run(context.channelId, async () => {
    const room = await roomFor(context);
    if (room.kind === 'taken') return turnAway(context, room.reason);
    // Whoever asks for nothing in particular only wants to play.
    if (room.kind === 'line' && !Object.values(request).some(Boolean)) {
      return turnAway(context, context.t.rounds.alreadyRunning);
    }
    return drawAndStart(context, room, request);
  });
}

async function drawAndStart(
  context: Context,
  room: Exclude<Room, { kind: 'taken' }>,
  { rounds, ...choices }: Request,
): Promise<Answer> {
  const { channelId, db, interaction, publicLanguage, server, t } = context;
  const isGameChannel = inGameChannel(context);
  const standing = isGameChannel ? await standingChoices(db, channelId) : {};
  const namesWords = Boolean(
    choices.list ?? choices.language ?? choices.category ?? choices.difficulty,
  );
  const list = namesWords ? choices.list : standing.list;
  const involvesList = list !== undefined || standing.list !== undefined;
  // A member's request that waits in line could open after a manager's, and undo it.
  const maySet = byManager(context) === undefined || (!involvesList && room.kind === 'free');

  const place = { guildId: server.guildId, channelId, language: publicLanguage };
  const setup = await (namesWords ? drawWord : drawOrFallBack)(context, place, {
    ...choices,
    list,
    // Alone in a DM there is nobody to wait for.
    turns: choices.turns && server.guildId !== NO_SERVER,
    match: rounds ? { length: rounds, earlier: [] } : undefined,
    staysOpen: isGameChannel && !rounds,
    setsChannel: isGameChannel && maySet && !interaction.isButton(),
  });
  if (!setup) return privately(t.hangman.noSuchList(plain(list ?? '')));

  const { match, list: drawnFrom } = setup.state;
  const notes = [
    match && match.length !== rounds && t.hangman.shortList(match.length),
    isGameChannel && !maySet && drawnFrom !== standing.list && t.hangman.listStays,
  ];
  return startOrQueue(context, room, setup, notes);
}
