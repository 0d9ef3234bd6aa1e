import { type Action, Interaction, type Outcome } from './interaction.ts';
import { MAX_FILE_BYTES } from './model.ts';
import { bitsOf, botPermissions, permissionsOf } from './permissions.ts';
import { wireMember, wireMessage, wireOwners, wirePickedChannel, wireUser } from './wire.ts';
import type { World } from './world.ts';

export const CONTEXTS = { text: 0, voice: 0, forum: 0, thread: 0, dm: 1, group: 2 } as const;

/** Outside a server that has the bot, Discord reports only these. */
const BASE_APP_PERMISSIONS = bitsOf('EmbedLinks', 'AttachFiles', 'MentionEveryone');

export type Answer = Outcome & { acknowledgedInMs: number };

/** Settles on the first answer that a user can see; `acknowledged` already on a defer. */
export type PendingAnswer = Promise<Answer> & { acknowledged: Promise<number> };

interface Deferred<T> {
  promise: Promise<T>;
  resolve(value: T): void;
  reject(error: unknown): void;
}

/** Its rejection counts as handled, since a caller may await just one of the two promises. */
function deferred<T>(): Deferred<T> {
  let settlers: Omit<Deferred<T>, 'promise'>;
  const promise = new Promise<T>((resolve, reject) => {
    settlers = { resolve, reject };
  });
  promise.catch(() => {});
  return { promise, resolve: (v) => settlers.resolve(v), reject: (e) => settlers.reject(e) };
}

/** Sends interactions to the bot and waits for their answers. */
export class Interactions {
  readonly #world: World;
  readonly #byToken = new Map<string, Interaction>();
  readonly #waiting = new Set<(reason: string) => void>();

  constructor(world: World) {
    this.#world = world;
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  /** `prepare` throws when Discord's client would not let the user do this. */
  start(prepare: () => Action): PendingAnswer {
    const answer = deferred<Answer>();
    const acknowledged = deferred<number>();
    try {
      this.#send(prepare(), answer, acknowledged);
    } catch (error) {
      answer.reject(error);
      acknowledged.reject(error);
    }
    return Object.assign(answer.promise, { acknowledged: acknowledged.promise });
  }

  stop(): void {
    for (const giveUp of this.#waiting) giveUp('was still waiting when the stand-in closed');
  }

  #send(action: Action, answer: Deferred<Answer>, acknowledged: Deferred<number>): void {
    const { acknowledgeWithinMs, answerWithinMs } = this.#world.settings;
    const startedAt = performance.now();
    let acknowledgedInMs = 0;
    const stopWaiting = (): void => {
      clearTimeout(timer);
      this.#waiting.delete(giveUp);
    };
    const giveUp = (reason: string): void => {
      stopWaiting();
      const error = new Error(`${action.title} ${reason}`);
      answer.reject(error);
      acknowledged.reject(error);
    };
    let timer = setTimeout(() => {
      interaction.miss();
      giveUp(`was not acknowledged within ${acknowledgeWithinMs} ms`);
    }, acknowledgeWithinMs);
    const interaction = new Interaction(this.#world, action, {
      acknowledged: () => {
        acknowledgedInMs = performance.now() - startedAt;
        acknowledged.resolve(acknowledgedInMs);
        clearTimeout(timer);
        timer = setTimeout(
          giveUp,
          answerWithinMs,
          `was deferred, then not answered within ${answerWithinMs} ms`,
        );
      },
      answered: (outcome) => {
        stopWaiting();
        answer.resolve({ ...outcome, acknowledgedInMs });
      },
    });
    this.#waiting.add(giveUp);
    this.#byToken.set(interaction.token, interaction);
    if (this.#world.settings.interactionsEndpointUrl) return;
    this.#world.dispatch({
      name: 'INTERACTION_CREATE',
      server: action.channel.server,
      data: () => wireInteraction(this.#world, interaction),
    });
  }
}

function wireInteraction(world: World, { id, token, action }: Interaction): object {
  const { type, data, user, channel, source } = action;
  const { server } = channel;
  const member = server?.members.get(user.id);
  const permissions =
    server && world.hasBot(channel) ? botPermissions(channel) : BASE_APP_PERMISSIONS;
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: world.bot.id,
    channel_id: channel.id,
    channel: wirePickedChannel(world, channel, user),
    context: CONTEXTS[channel.kind],
    locale: user.locale,
    app_permissions: String(permissions),
    authorizing_integration_owners: wireOwners(world, channel, user),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    message: source && wireMessage(world, channel, source),
    ...(server && member
      ? {
          guild_id: server.id,
          guild: { id: server.id, locale: server.locale, features: [] },
          guild_locale: server.locale,
          member: {
            ...wireMember(member),
            permissions: String(permissionsOf(member)),
          },
        }
      : { user: wireUser(user) }),
  };
}
