import type { Person } from '../core/person.ts';
import type { Db } from './tables.ts';

/** `keepKnown` is for names from old messages, which carry no nickname. */
export async function rememberMember(
  db: Db,
  guildId: string,
  { id: userId, name, username }: Person,
  { keepKnown = false } = {},
): Promise<void> {
  await db
    .insertInto('members')
    .values({ guildId, userId, name, username })
    .onConflict((conflict) => {
      const known = conflict.columns(['guildId', 'userId']);
      return keepKnown ? known.doNothing() : known.doUpdateSet({ name, username });
    })
    .execute();
}
