import { type WordLanguage, wordLanguageFor } from '../../core/languages/index.ts';
import { CATEGORIES, DIFFICULTIES } from '../../core/word-choice.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import { plain } from '../../discord/markdown.ts';
import type { RoundSetup } from '../../services/rounds/mode.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { findWordList } from '../../store/word-lists.ts';
import type { Context } from '../kit/context.ts';
import { command, onButton } from '../kit/handlers.ts';
import { listName } from '../kit/list-option.ts';
import { option } from '../kit/option-types.ts';
import { mayPost } from '../kit/preconditions.ts';
import { wordLanguage } from '../kit/word-options.ts';
import { roundHere } from '../shared/rounds/play.ts';
import { startRound } from '../shared/rounds/start.ts';
import { makeRoom } from './game-channel.ts';
import { NEXT_HANGMAN } from './ids.ts';
import { MATCH_LENGTHS } from './sequence.ts';
import { type Choices, choicesOf, stateOf } from './state.ts';
import { drawWord } from './words.ts';

interface Request extends Choices {
  readonly language?: WordLanguage | undefined;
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
  async run(context, request) {
    const { db, server, t } = context;
    if (request.list === undefined) return start(context, request);
    if (request.category || request.difficulty) return privately(t.hangman.listHasNoKinds);
    // A list is found however its name is typed, but its played words are kept under one name.
    const stored = await findWordList(db, { guildId: server.guildId, name: request.list });
    return start(context, { ...request, list: stored?.name ?? request.list });
  },
});

export const nextButton = onButton(NEXT_HANGMAN, {
  requires: [mayPost],
  async run(context, { roundId }) {
    const last = roundId && (await roundHere(context, roundId));
    if (!last) return start(context, {});
    const rounds = stateOf(last).match?.length;
    return start(context, { ...choicesOf(last), language: last.language, rounds });
  },
});

/** Queued, so that the game channel cannot refill itself between the two steps. */
export function startHangman(context: Context, setup: RoundSetup): Promise<Answer> {
  return context.queues.run(context.channelId, async () => {
    await makeRoom(context, context.channelId);
    return startRound(context, 'hangman', setup);
  });
}

async function start(context: Context, { language, rounds, ...choices }: Request): Promise<Answer> {
  const { channelId, publicLanguage, server, t } = context;
  const place = { guildId: server.guildId, channelId };
  const setup = await drawWord(context, place, language ?? wordLanguageFor(publicLanguage), {
    ...choices,
    // Alone in a DM there is nobody to wait for.
    turns: choices.turns && server.guildId !== NO_SERVER,
    match: rounds ? { length: rounds, earlier: [] } : undefined,
    staysOpen: !rounds && server.hangmanChannelId === channelId,
  });
  return setup
    ? startHangman(context, setup)
    : privately(t.hangman.noSuchList(plain(choices.list ?? '')));
}
