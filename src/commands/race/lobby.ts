import { type Answer, privately, SILENCE } from '../../discord/answer.ts';
import { play, roundHere } from '../../services/rounds/play.ts';
import {
  joinRace,
  RACE,
  RACE_SECONDS,
  RACE_WORDS,
  type RaceRound,
  type RaceSettings,
  standingIn,
  wordNumber,
} from '../../services/rounds/race.ts';
import { drawWordle } from '../../services/rounds/wordle-words.ts';
import { findLiveRound } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { inServer, mayPost } from '../kit/preconditions.ts';
import { isInCharge, startRound } from '../kit/rounds.ts';
import { listName, wordLanguage, wordLength } from '../kit/word-options.ts';
import { explainNoWord } from '../views/round-status.ts';
import { JOIN, REMATCH, START } from './ids.ts';

const requires = [inServer, mayPost];

export const raceCommand = command({
  name: 'wordle race',
  description: (t) => t.race.command,
  requires,
  ordered: true,
  options: {
    rounds: option.integer((t) => t.race.roundsOption(RACE_WORDS.usual), RACE_WORDS),
    seconds: option.integer((t) => t.race.secondsOption(RACE_SECONDS.usual), RACE_SECONDS),
    length: wordLength,
    language: wordLanguage,
    list: listName((t) => t.rounds.listOption),
  },
  run: (context, { rounds, seconds, length, language, list }) =>
    openLobby(context, {
      words: rounds ?? RACE_WORDS.usual,
      seconds: seconds ?? RACE_SECONDS.usual,
      language: language ?? context.publicLanguage,
      length,
      list,
    }),
});

export const rematchButton = onButton(REMATCH, {
  requires,
  ordered: true,
  async run(context, { id }) {
    const last = await roundHere(context, id, RACE);
    return last ? openLobby(context, last.state.settings) : privately(context.t.general.gameGone);
  },
});

export const joinButton = onButton(JOIN, {
  ordered: true,
  async run(context) {
    const live = await findLiveRound(context.db, RACE, context.channelId);
    if (!live) return privately(context.t.race.over);
    const isNew = (await standingIn(context.db, live, context.person.id)) === 'outside';
    const answer = await join(context, live);
    // In the lobby their face says so, and a reply would push it out of view.
    return isNew && wordNumber(live) === 0 ? SILENCE : answer;
  },
});

export const startButton = onButton(START, {
  ordered: true,
  async run(context, { id }) {
    const { t } = context;
    const played = await play(context, await roundHere(context, id, RACE), (round) =>
      isInCharge(context, round) && wordNumber(round) === 0
        ? { ending: 'won' }
        : { refusal: 'not-allowed' },
    );
    if ('round' in played) return SILENCE;
    return privately(played.refusal === 'over' ? t.race.lobbyClosed : t.race.notYoursToStart);
  },
});

export async function join(context: Context, live: RaceRound): Promise<Answer> {
  const t = context.t.race;
  const firstWord = await joinRace(context, live, context.person);
  if (firstWord === undefined) return privately(t.tooLate);
  const isPlaying = !live.pending && firstWord <= wordNumber(live);
  return privately(isPlaying ? t.alreadyIn : t.joined(Math.max(firstWord, wordNumber(live))));
}

/** Where a race is on already, as when many press Rematch, the asker joins that one. */
async function openLobby(context: Context, asked: RaceSettings): Promise<Answer> {
  const { boards, channelId, db, interaction, server, t } = context;
  const live = await findLiveRound(db, RACE, channelId);
  if (live) {
    if (!interaction.isButton()) await boards.bringIntoView(live);
    return join(context, live);
  }
  // This word is not played. It shows that there are words, and how many.
  const sample = await drawWordle(context, { guildId: server.guildId, channelId }, asked);
  if (typeof sample === 'string') return privately(explainNoWord(t, sample, asked));
  const { language, list, outOf } = sample;
  const settings = { ...asked, language, list, words: Math.min(asked.words, outOf) };
  const state = { raceId: interaction.id, settings, earlier: [] };
  return startRound(context, RACE, { word: '', language, state }, t.race.opened);
}
