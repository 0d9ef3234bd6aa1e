import type { Messages } from '../../i18n/messages.ts';
import { drawableName } from '../../render/font.ts';
import type { App } from '../../services/app.ts';
import { findMembers } from '../../store/members.ts';
import type { PortraitOf } from './highlights.ts';

export async function portraitsOf(
  { db, faces }: App,
  t: Messages,
  guildId: string,
  userIds: readonly string[],
): Promise<PortraitOf> {
  const people = [...(await findMembers(db, guildId, userIds)).values()];
  const portraits = new Map(
    await Promise.all(
      people.map(async (person) => [person.id, await faces.portrait(t, person)] as const),
    ),
  );
  return (userId) => portraits.get(userId) ?? { name: t.general.player };
}

/** Reads facts, and reads them again for as long as somebody they name turns out to have left. */
export async function aboutPresentMembers<Facts>(
  { results }: App,
  guildId: string,
  load: () => Promise<Facts>,
  namedIn: (facts: Facts) => readonly string[],
): Promise<Facts> {
  for (;;) {
    const facts = await load();
    if (!(await results.membership.checkShown(guildId, namedIn(facts)))) return facts;
  }
}

export function serverName({ client }: App, t: Messages, guildId: string): string {
  return drawableName([client.guilds.cache.get(guildId)?.name ?? ''], t.year.group);
}
