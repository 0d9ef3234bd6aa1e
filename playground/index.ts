import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { type Asset, CONTENT_POLICY, loadAssets } from './server/assets.ts';
import { serveConnection } from './server/connection.ts';
import { Stage } from './server/stage.ts';
import type { StandIn } from './stand-in/index.ts';
import { MAX_FILE_BYTES } from './stand-in/model.ts';

const HOST = '127.0.0.1';
/** Room for the largest file in base64. */
const MAX_FRAME_BYTES = 2 * MAX_FILE_BYTES;

const HEADERS = {
  'Content-Security-Policy': CONTENT_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

interface PlaygroundOptions {
  readonly discord: StandIn;
  /** 0 for a free one. */
  readonly port: number;
  /** Commands and messages that the page offers to send. */
  readonly tryFirst: readonly string[];
}

export interface Playground {
  readonly url: string;
  readonly stage: Stage;
  close(): Promise<void>;
}

/** Fills the stand-in with a server and players, and serves a chat page for it on loopback. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { discord } = options;
  const assets = loadAssets();
  const stage = new Stage(discord, options.tryFirst);
  const find = (path: string): Asset | undefined =>
    assets.get(path) ??
    stage.avatarAt(path) ??
    discord.file(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');

  const server = createServer((request, response) => {
    if (!isOwn(request)) return refuse(response, 403, 'The playground answers only its own page.');
    const asset = find(request.url?.split('?')[0] ?? '');
    if (!asset) return refuse(response, 404, 'There is nothing at this address.');
    response.writeHead(200, { ...HEADERS, 'Content-Type': asset.contentType }).end(asset.data);
  });
  await once(server.listen(options.port, HOST), 'listening');
  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_FRAME_BYTES,
    verifyClient: ({ req }, decide) => decide(isOwn(req), 403),
  }).on('connection', (socket) => serveConnection(socket, stage));

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    stage,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/**
 * The host check stops DNS rebinding, and the origin check stops other sites and other local
 * ports. The host's port is left open, since a forwarded port has another number.
 */
function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  const isLoopback = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
  return isLoopback && (origin === undefined || origin === `http://${host}`);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain' }).end(reason);
}
