import { pickFresh } from '../../core/word-choice.ts';
import { answersFromList, type Game } from '../../store/games.ts';
import { isOffensive } from '../../words/offensive.ts';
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
  readonly unplayable: 'no-such-list' | 'no-words';
}

/** No word comes again before the player has had the others. */
export async function openFromList(
  needs: Needs,
  actor: Actor,
  { list: name, length, hard }: ListPractice,
): Promise<Game | UnplayableList> {
  const { db, lexicon, random } = needs;
  const { allowOffensive, guildId, language: spoken } = actor.server;
  const list = await lexicon.wordleList({ guildId, name });
  if (!list) return { unplayable: 'no-such-list' };
  const { language } = list;
  const recent = await answersFromList(db, actor.player.userId, { guildId, list: list.name });
  const entries = new Map(list.entries.map((entry) => [entry.word, entry]));
  let words = [...entries.keys()].filter((word) => word.length === (length ?? word.length));

  // Only a drawn word is screened, as a list can have thousands.
  while (words.length > 0) {
    const answer = pickFresh(words, recent, random);
    const hint = entries.get(answer)?.hint ?? null;
    const texts = [entries.get(answer)?.written ?? answer, hint ?? ''];
    if (allowOffensive || !texts.some((text) => isOffensive(text, language, spoken))) {
      const source = { guildId, list: list.name, askedLength: length ?? null };
      return open(needs, actor, { language, answer, hint, hard, ...source });
    }
    words = words.filter((word) => word !== answer);
  }
  return { unplayable: 'no-words' };
}

/** The word as its list spells it, if the list still has it. */
export async function spellingInList({ lexicon }: Needs, game: Game): Promise<string | undefined> {
  const { answer, guildId, list: name } = game;
  const list = guildId && name ? await lexicon.wordleList({ guildId, name }) : undefined;
  return list?.entries.find(({ word }) => word === answer)?.written;
}
