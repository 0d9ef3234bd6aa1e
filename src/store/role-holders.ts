import type { Db, Flag, Tables } from './tables.ts';

export type RoleHolder = Omit<Tables['roleHolders'], 'confirmed'>;

export function roleHoldersIn(db: Db, guildId: string): Promise<Tables['roleHolders'][]> {
  return db.selectFrom('roleHolders').selectAll().where('guildId', '=', guildId).execute();
}

export async function saveRoleHolder(db: Db, holder: RoleHolder, confirmed: Flag): Promise<void> {
  await db
    .insertInto('roleHolders')
    .values({ ...holder, confirmed })
    .onConflict((conflict) =>
      conflict.columns(['guildId', 'roleId', 'userId']).doUpdateSet({ confirmed }),
    )
    .execute();
}

export async function deleteRoleHolder(db: Db, holder: RoleHolder): Promise<void> {
  await db
    .deleteFrom('roleHolders')
    .where((eb) => eb.and(holder))
    .execute();
}
