import { createHash } from 'node:crypto';
import type { WordLanguage } from '../../core/languages/index.ts';
import { pickFresh } from '../../core/word-choice.ts';
import { DAILY_LENGTH } from '../../core/wordle/rules.ts';
import { type DailyWord, dailyAnswer, drawnAnswer } from '../../store/daily-answers.ts';
import { type Game, type NewGame, openGame } from '../../store/games.ts';
import { isSpent } from '../../store/spent-words.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Actor } from '../players/actor.ts';
import type { Needs } from './needs.ts';
import { todayOf } from './today.ts';

/** A word to play, folded as its language folds it. */
export type Secret = Pick<Game, 'language' | 'answer'> & Partial<Pick<Game, 'hard'>>;

export interface Practice {
  readonly language: WordLanguage;
  readonly length: number;
  readonly hard: boolean;
}

/** Gives the player's one attempt, where they can have only one and have opened it before. */
export function open(
  { db, now }: Needs,
  actor: Actor,
  game: Secret & Partial<NewGame>,
): Promise<Game> {
  return openGame(db, {
    id: actor.requestId,
    userId: actor.player.userId,
    day: null,
    timeZone: null,
    pastDay: null,
    roundId: null,
    touchedAt: now(),
    ...game,
    hard: game.hard ?? actor.player.hard === 1,
  });
}

export async function openDaily(needs: Needs, actor: Actor, language: WordLanguage): Promise<Game> {
  const { db, lexicon, random } = needs;
  const { channelId, player, remindedFrom, server } = actor;
  const { day, zone } = await todayOf(needs, actor, language);
  const words = await lexicon.answers(language, DAILY_LENGTH);
  const secret = { language, answer: await dailyAnswer(db, { language, day }, words, random) };
  if (await isSpent(db, player.userId, { language, day })) {
    return open(needs, actor, { ...secret, pastDay: day });
  }
  const place =
    server.guildId === NO_SERVER ? remindedFrom : { guildId: server.guildId, channelId };
  return open(needs, actor, { ...secret, ...place, day, timeZone: zone });
}

export async function openPastDay(needs: Needs, actor: Actor, word: DailyWord): Promise<Game> {
  const answer = await pastAnswer(needs, word);
  return open(needs, actor, { language: word.language, answer, pastDay: word.day });
}

export async function openPractice(
  needs: Needs,
  actor: Actor,
  { language, length, hard }: Practice,
): Promise<Game> {
  const answer = pickFresh(await needs.lexicon.answers(language, length), [], needs.random);
  return open(needs, actor, { language, answer, hard });
}

/**
 * A day that nobody played has no word. Drawing one would use up a word of the cycle, so it is
 * derived from the date instead, which also gives every player the same.
 */
async function pastAnswer({ db, lexicon }: Needs, { language, day }: DailyWord): Promise<string> {
  const drawn = await drawnAnswer(db, { language, day });
  if (drawn) return drawn;
  const hash = createHash('sha256').update(`${language}:${day}`).digest().readUInt32BE();
  return pickFresh(await lexicon.answers(language, DAILY_LENGTH), [], (count) => hash % count);
}
