import { fold } from '../../core/letters.ts';
import type { Choice } from '../../discord/controls.ts';
import { wordListsOf } from '../../store/word-lists.ts';
import type { Context } from './context.ts';
import type { Text } from './feature.ts';
import { type Option, option } from './option-types.ts';

export const MAX_LIST_NAME_LENGTH = 40;

/** The name of one of the server's own word lists. A player may still type one that is not there. */
export function listName(description: Text): Option<string | undefined> {
  return option.string(description, { maxLength: MAX_LIST_NAME_LENGTH, suggest: suggestLists });
}

async function suggestLists({ db, server }: Context, typed: string): Promise<Choice[]> {
  return (await wordListsOf(db, server.guildId))
    .filter(({ name }) => fold(name).includes(fold(typed.trim())))
    .map(({ name }) => ({ label: name, value: name }));
}
