import { Events } from 'discord.js';
import { listenToChat } from '../discord/chat.ts';
import { type Observer, Router } from '../discord/router.ts';
import { type App, createApp } from '../services/app.ts';
import type { Services } from '../services/services.ts';
import { FEATURES, HANDLERS } from './features.ts';
import { contextFor, explainTrouble } from './kit/context.ts';
import { TICK_PAUSE_MS } from './kit/feature.ts';

/** Connects every feature to the client's events. To be called before login, so that none is missed. */
export async function attachFeatures(
  services: Services,
  observe: Observer | undefined,
): Promise<App> {
  const { client, flood, queues, log, rush, tasks } = services;
  const features = Object.values(FEATURES);
  const app = createApp(
    services,
    features.flatMap(({ mode }) => mode ?? []),
  );
  const router = new Router({
    routes: HANDLERS,
    queues,
    flood,
    log,
    observe,
    contextFor: (interaction) => contextFor(app, interaction),
    explain: explainTrouble,
  });
  client
    .on(Events.InteractionCreate, (interaction) =>
      tasks.start('interaction', () => rush.serve(() => router.handle(interaction))),
    )
    .on(Events.Error, (err) => log.error({ err }, 'The client failed'))
    .on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'A connection failed'));
  listenToChat(
    client,
    app,
    features.flatMap(({ chat }) => chat ?? []),
  );
  for (const feature of features) await feature.prepare?.(app);
  return app;
}

export function startTicks(app: App): void {
  for (const [name, { tick }] of Object.entries(FEATURES)) {
    if (tick) app.tasks.repeat(name, TICK_PAUSE_MS, () => tick(app));
  }
}
