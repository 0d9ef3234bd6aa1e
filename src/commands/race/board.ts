import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { DAILY_LENGTH } from '../../core/wordle/rules.ts';
import { button } from '../../discord/controls.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { clockText } from '../../i18n/scores.ts';
import type { App } from '../../services/app.ts';
import { wordPlacings } from '../../services/rounds/placings.ts';
import {
  endsRace,
  PAUSE_MS,
  type RaceRound,
  wordNumber,
  yetToGuess,
} from '../../services/rounds/race.ts';
import { racersOf } from '../../store/round-racers.ts';
import { fieldPicture, portraitsOf } from '../views/field-picture.ts';
import { ACCENT, nameInText } from '../views/presentation.ts';
import { hintLine, stopButton, stoppedLine } from '../views/round-status.ts';
import { GUESS, JOIN, REMATCH, START } from './ids.ts';
import { finalBoard, pauseBoard } from './results.ts';

/** A race has one public message at a time: each round's goes when the next one opens. */
export async function raceBoard(app: App, round: RaceRound): Promise<View | undefined> {
  const t = MESSAGES[round.boardLanguage];
  const isLobby = wordNumber(round) === 0;
  if (!round.ending) return isLobby ? lobbyBoard(app, t, round) : wordBoard(app, t, round);
  if (!isLobby && endsRace(round)) return finalBoard(app, t, round);
  if (round.superseded) return undefined;
  if (!isLobby) return pauseBoard(app, t, round);
  return endsRace(round) ? cancelledBoard(t, round) : lobbyBoard(app, t, round);
}

async function lobbyBoard(app: App, t: Messages, round: RaceRound): Promise<View> {
  const { id, deadline, endedAt, guildId, starter, state } = round;
  const { language, length, list, seconds, words } = state.settings;
  const people = (await racersOf(app.db, guildId, state.raceId)).map(({ player }) => player);
  const racers = (await portraitsOf(app, t, people)).map(({ portrait }) => ({ portrait }));
  const view = { title: t.race.title, subtitle: t.leaderboard.players(people.length), racers };
  const letters = length ?? (list === undefined ? DAILY_LENGTH : undefined);
  const terms = [
    t.race.terms(words, clockText(seconds)),
    letters && t.hangman.letters(letters),
    list === undefined ? WORD_LANGUAGE[language].name : plain(list),
  ];
  const status =
    deadline === null
      ? `**${t.race.firstWord(timestamp((endedAt ?? 0) + PAUSE_MS.first))}**`
      : t.race.startsWhen(nameInText(t, starter), timestamp(deadline));
  return {
    embed: {
      color: ACCENT.open,
      description: [`**${terms.filter(Boolean).join(' · ')}**`, t.race.howTo, status].join('\n'),
    },
    file: {
      name: 'lobby.png',
      alt: `${view.title}; ${view.subtitle}: ${people.map(({ name }) => name).join(', ')}`,
      data: await app.worker.for({ guildId }).draw('lobby', view),
    },
    buttons: [
      button(JOIN.write({ id }), t.race.joinButton, 'Primary'),
      ...(round.ending
        ? []
        : [
            button(START.write({ id }), t.race.startButton, 'Success'),
            stopButton(round, t.race.stopButton),
          ]),
    ],
  };
}

async function wordBoard(app: App, t: Messages, round: RaceRound): Promise<View> {
  const { id, deadline, state, word } = round;
  const number = wordNumber(round);
  const placings = await wordPlacings(app.db, round);
  const awaited = await yetToGuess(app.db, round, placings);
  const title = t.race.wordTitle(number, state.settings.words);
  const lines = [
    ...hintLine(t, state.current?.hint),
    `**${t.hangman.letters(word.length)}** · ${t.race.endsWhen(timestamp(deadline ?? 0))}`,
  ];
  return {
    embed: { color: ACCENT.open, description: lines.join('\n') },
    file: await fieldPicture(app, round, { title, placings, awaited, hasClock: true }),
    buttons: [
      button(GUESS.write({ id }), t.wordle.guessButton, 'Primary'),
      ...(number < state.settings.words ? [button(JOIN.write({ id }), t.race.joinButton)] : []),
      stopButton(round, t.race.stopButton),
    ],
  };
}

function cancelledBoard(t: Messages, round: RaceRound): View {
  const { id, ending } = round;
  const description = ending === 'stopped' ? stoppedLine(t, round, t.race) : t.race.nobodyJoined;
  return {
    embed: { color: ACCENT.over, description },
    buttons: [button(REMATCH.write({ id }), t.race.againButton)],
  };
}
