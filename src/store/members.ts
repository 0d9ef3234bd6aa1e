import type { Person } from '../core/person.ts';
import type { Db } from './tables.ts';

/** `keepKnownNames` is for names from old messages, which carry no nickname. */
export async function rememberMember(
  db: Db,
  guildId: string,
  { id: userId, name, username }: Person,
  { keepKnownNames = false } = {},
): Promise<void> {
  await db
    .insertInto('members')
    .values({ guildId, userId, name, username })
    .onConflict((conflict) => {
      const known = conflict.columns(['guildId', 'userId']);
      return keepKnownNames ? known.doNothing() : known.doUpdateSet({ name, username });
    })
    .execute();
}
