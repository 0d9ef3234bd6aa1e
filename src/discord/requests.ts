import { DefaultRestOptions, type RESTOptions } from 'discord.js';

export type Send = RESTOptions['makeRequest'];

/** What a request is about: a channel or a server, and what is asked of it. */
export interface Target {
  readonly id: string;
  /** Such as `POST messages`. Reactions are a kind apart, as they may be refused where posts are not. */
  readonly kind: string;
}

/** The server that a channel's or server's id belongs to. A DM has none. */
export type ServerOf = (id: string) => string | undefined;

export function targetOf(url: string, method = 'GET'): Target | undefined {
  const [, id, path = ''] = /\/(?:channels|guilds)\/(\d+)([^?]*)/.exec(url) ?? [];
  const subject = path.includes('/reactions/') ? 'reactions' : path.split('/')[1];
  return id ? { id, kind: `${method} ${subject}` } : undefined;
}

/**
 * Discord closes idle connections, and a thread that was busy, as in a long migration, finds out only
 * by using one. discord.js tries again after a reset but not after a close, so it is told of a reset.
 */
export const sendRequest: Send = (url, init) =>
  DefaultRestOptions.makeRequest(url, init).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'UND_ERR_SOCKET' || error.code === 'EPIPE') error.code = 'ECONNRESET';
    throw error;
  });
