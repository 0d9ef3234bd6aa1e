import { type APIGatewayBotInfo, type REST, Routes } from 'discord.js';

/** Logins that are never spent, as other processes may be reading the same figure. */
const RESERVE = 20;

export async function fetchGateway(rest: REST): Promise<APIGatewayBotInfo> {
  return (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
}

/**
 * How long to wait before `shards` shards log in. Discord resets the token of a bot that uses up
 * its daily logins, so once half are gone the rest are spread over what is left of the day.
 */
export function loginDelay(
  limit: APIGatewayBotInfo['session_start_limit'],
  shards: number,
): number {
  if (limit.remaining - shards >= limit.total / 2) return 0;
  const startsLeft = Math.floor((limit.remaining - RESERVE) / shards);
  return Math.ceil(limit.reset_after / Math.max(1, startsLeft));
}

export function isSpent(limit: APIGatewayBotInfo['session_start_limit']): boolean {
  return limit.remaining <= RESERVE;
}
