import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasCode, isRefusal } from '../../discord/errors.ts';
import { obstacleToGiving, obstacleToTaking } from '../../discord/roles.ts';
import type { App } from '../../services/app.ts';
import { findMembers } from '../../store/members.ts';
import {
  deleteRoleHolder,
  type RoleHolder,
  roleHoldersIn,
  saveRoleHolder,
} from '../../store/role-holders.ts';
import type { Season } from '../../store/seasons.ts';
import type { Db } from '../../store/tables.ts';
import { titlesOf } from '../../store/titles.ts';

const { UnknownMember, UnknownRole, UnknownUser } = RESTJSONErrorCodes;

/**
 * Leaves each role with the champions of the latest season that had it as its prize and was won.
 * Says whether it could. A move that is done is not made again, so a moderator may undo it.
 */
export async function moveRoles(
  app: App,
  guildId: string,
  seasons: readonly Season[],
): Promise<boolean> {
  const champions = await rightfulHolders(app.db, guildId, seasons);
  const holders = await roleHoldersIn(app.db, guildId);
  const outcomes: boolean[] = [];
  for (const { confirmed, ...holder } of holders) {
    if (!champions.some(isSameAs(holder))) outcomes.push(await take(app, holder));
  }
  for (const champion of champions) {
    if (!holders.find(isSameAs(champion))?.confirmed) outcomes.push(await give(app, champion));
  }
  return outcomes.every(Boolean);
}

async function rightfulHolders(
  db: Db,
  guildId: string,
  seasons: readonly Season[],
): Promise<RoleHolder[]> {
  const titles = await titlesOf(db, { guildId, period: 'season' });
  const holders: RoleHolder[] = [];
  for (const { id, roleId } of seasons) {
    if (!roleId || holders.some((holder) => holder.roleId === roleId)) continue;
    const won = titles.filter(({ seasonId }) => seasonId === id);
    holders.push(...won.map(({ userId }) => ({ guildId, roleId, userId })));
  }
  return holders;
}

/** The role is checked again, as it may have gained permissions since the season began. */
async function give(app: App, holder: RoleHolder): Promise<boolean> {
  const obstacle = obstacleToGiving(app.client, holder);
  if (obstacle) return obstacle === 'gone';
  const isDone = await request(app, 'put', holder);
  if (isDone) await saveRoleHolder(app.db, holder, 1);
  return isDone;
}

async function take(app: App, holder: RoleHolder): Promise<boolean> {
  const { client, db } = app;
  const { guildId, userId } = holder;
  const obstacle = obstacleToTaking(client, holder);
  const isDone = obstacle ? obstacle === 'gone' : await request(app, 'delete', holder);
  // Nothing is kept about someone who has deleted their data, even if the role has to stay.
  const isKnown = (await findMembers(db, guildId, [userId])).has(userId);
  if (isDone || !isKnown) await deleteRoleHolder(db, holder);
  return isDone;
}

/** Both requests are safe to repeat, so one that a crash leaves in doubt is simply made again. */
async function request(
  { db, log, rest }: App,
  method: 'put' | 'delete',
  holder: RoleHolder,
): Promise<boolean> {
  const { guildId, userId, roleId } = holder;
  await saveRoleHolder(db, holder, 0);
  try {
    await rest[method](Routes.guildMemberRole(guildId, userId, roleId));
    return true;
  } catch (err) {
    if (hasCode(err, UnknownMember, UnknownUser, UnknownRole)) return true;
    if (!isRefusal(err)) throw err;
    log.warn({ err, server: guildId }, "Could not move a champion's role");
    return false;
  }
}

function isSameAs({ roleId, userId }: RoleHolder): (other: RoleHolder) => boolean {
  return (other) => other.roleId === roleId && other.userId === userId;
}
