const isOnMessages =
  (wanted) =>
  ({ method, route }) =>
    method === wanted && route.endsWith('/messages');

export const isPost = isOnMessages('POST');
export const isHistoryRead = isOnMessages('GET');

/** From now on a post arrives, but the bot is told that it failed. */
export function loseAnswersToPosts(discord) {
  discord.injectFaults((request) =>
    isPost(request) ? { status: 500, afterEffect: true } : undefined,
  );
}
