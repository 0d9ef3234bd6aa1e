import { answersFromList, type Game } from '../../store/games.ts';
import { drawEntry } from '../../words/draw.ts';
import type { Actor } from '../players/actor.ts';
import type { Needs } from './needs.ts';
import { open } from './open.ts';

/** Practice with a word from one of the server's own lists. */
export interface ListPractice {
  readonly list: string;
  /** By default, words of any length that fits a board. */
  readonly length: number | undefined;
  readonly hard: boolean;
}

export interface UnplayableList {
  readonly unplayable: 'no-list' | 'no-words';
}

/** No word comes again before the player has had the others. */
export async function openFromList(
  needs: Needs,
  actor: Actor,
  { list: name, length, hard }: ListPractice,
): Promise<Game | UnplayableList> {
  const { db, lexicon, random } = needs;
  const { server } = actor;
  const { guildId } = server;
  const list = await lexicon.wordleList({ guildId, name });
  if (!list) return { unplayable: 'no-list' };
  const recent = await answersFromList(db, actor.player.userId, { guildId, list: list.name });
  const entry = drawEntry(list, { length, recent, server, random });
  if (!entry) return { unplayable: 'no-words' };
  const { word: answer, hint = null } = entry;
  const source = { guildId, list: list.name, askedLength: length ?? null };
  return open(needs, actor, { language: list.language, answer, hint, hard, ...source });
}

/** The word as its list spells it, if the list still has it. */
export async function spellingInList({ lexicon }: Needs, game: Game): Promise<string | undefined> {
  const { answer, guildId, list: name } = game;
  const list = guildId && name ? await lexicon.wordleList({ guildId, name }) : undefined;
  return list?.entries.find(({ word }) => word === answer)?.written;
}
