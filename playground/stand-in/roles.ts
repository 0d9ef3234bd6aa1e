import type { Member, Server, ServerRole } from './model.ts';
import { ROLE_PERMISSIONS } from './permissions.ts';

/** From the lowest up. They stand ten apart, so that other roles fit between them. */
const RANKS = ['guest', 'member', 'bot', 'moderator', 'manager', 'admin'] as const;

export function positionOf(rank: Member['role']): number {
  return 10 * (RANKS.indexOf(rank) + 1);
}

/** What every server starts with: @everyone, which has the server's id, and a role for each rank. */
export function firstRoles(serverId: string): Map<string, ServerRole> {
  const everyone = {
    id: serverId,
    name: '@everyone',
    permissions: 0n,
    position: 0,
    managed: false,
  };
  const ranks = RANKS.map((name, index) => ({
    id: String(BigInt(serverId) + BigInt(index + 1)),
    name,
    permissions: ROLE_PERMISSIONS[name],
    position: positionOf(name),
    managed: name === 'bot',
  }));
  return new Map([everyone, ...ranks].map((role) => [role.id, role]));
}

export function rolesOfRank(server: Server, rank: Member['role']): Set<ServerRole> {
  return new Set([...server.roles.values()].filter(({ name }) => name === rank));
}

export function outranks({ roles }: Member, role: ServerRole): boolean {
  return [...roles].some(({ position }) => position > role.position);
}
