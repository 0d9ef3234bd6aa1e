import type { Delivery } from './schema/delivery.ts';
import type { Db } from './tables.ts';

/** Notes where a row's message is. One that was outdated again since it was loaded stays so. */
export async function saveDelivery(
  db: Db,
  table: 'rounds' | 'standingMessages' | 'fileImports',
  { id, version }: { readonly id: string; readonly version: number },
  { messageId, posting, redrawAt }: Delivery,
): Promise<void> {
  await db
    .updateTable(table)
    .set((eb) => ({
      messageId,
      posting,
      redrawAt: eb
        .case()
        .when('version', '=', version)
        .then(eb.val(redrawAt))
        .else(eb.ref('redrawAt'))
        .end(),
    }))
    .where('id', '=', id)
    .execute();
}
