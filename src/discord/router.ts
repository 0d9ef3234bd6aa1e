import { setImmediate as nextTurn } from 'node:timers/promises';
import { type AutocompleteInteraction, type Interaction, RESTJSONErrorCodes } from 'discord.js';
import type { Logger } from 'pino';
import { type Answer, privately } from './answer.ts';
import { hasCode } from './errors.ts';
import type { FloodGuard } from './flood-guard.ts';
import type { Lanes } from './lanes.ts';
import { RepeatFilter } from './repeat-filter.ts';
import { type Answerable, defer, respond } from './responder.ts';
import { commandRoute, match, type Route } from './routes.ts';

export type Trouble = 'failed' | 'flooded' | 'slow' | 'unknown';
export type Observer = (route: string, outcome: Trouble | 'ok', milliseconds: number) => void;

export interface RouterOptions<Context> {
  readonly routes: readonly Route<Context>[];
  readonly lanes: Lanes;
  readonly log: Logger;
  readonly flood: FloodGuard;
  readonly observe?: Observer | undefined;
  contextFor(interaction: Answerable): Promise<Context>;
  /** There is no context when the trouble came before it could be loaded. */
  explain(trouble: Trouble, interaction: Answerable, context?: Context): string;
}

// Discord allows three seconds, and in a burst hundreds of deferrals have to travel too.
const DEFER_AFTER_MS = 1000;
const HANDLERS_A_TURN = 8;

/** Takes each interaction to its handler and back. It is the one error boundary for all of them. */
export class Router<Context> {
  readonly #options: RouterOptions<Context>;
  readonly #repeats = new RepeatFilter();
  #handlersStarted = 0;

  constructor(options: RouterOptions<Context>) {
    this.#options = options;
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.#repeats.isRepeat(interaction.id)) return;
    if (interaction.isAutocomplete()) await this.#suggest(interaction);
    else if (isAnswerable(interaction)) await this.#answer(interaction);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const route = commandRoute(this.#options.routes, interaction);
    await interaction.respond(route?.suggest?.(interaction.options.getFocused()) ?? []);
  }

  async #answer(interaction: Answerable): Promise<void> {
    const { routes, lanes, flood, log, contextFor, explain, observe } = this.#options;
    const started = performance.now();
    const matched = match(routes, interaction);
    const route = matched?.route;
    let context: Context | undefined;
    let outcome: Trouble | 'ok' = 'ok';
    const apology = (trouble: Trouble): Answer => {
      outcome = trouble;
      return privately(explain(trouble, interaction, context));
    };
    const failure = (err: unknown): Answer => {
      log.error({ err, route: route?.name }, 'An interaction failed');
      return apology('failed');
    };
    const run = async (): Promise<Answer> => {
      // Buttons go first, as most open a form, which cannot be deferred.
      if (!interaction.isButton()) await lanes.run('handlers', () => this.#giveWay());
      context = await contextFor(interaction);
      return matched ? matched.run(context) : apology('unknown');
    };

    let answer: Answer;
    if (flood.admits(interaction.user.id, route?.weight ?? 1)) {
      const running = route?.ordered ? lanes.run(interaction.channelId ?? '', run) : run();
      answer = await this.#inTime(interaction, running.catch(failure), route?.public ?? false);
    } else {
      answer = apology('flooded');
    }

    try {
      await respond(
        interaction,
        answer.kind === 'form' && interaction.deferred ? apology('slow') : answer,
      );
    } catch (error) {
      const last = failure(error);
      if (!isPastAnswering(error)) await respond(interaction, last);
    } finally {
      observe?.(route?.name ?? 'unknown', outcome, performance.now() - started);
    }
  }

  /** Without this, a whole burst would be worked through before any timer or answer got out. */
  async #giveWay(): Promise<void> {
    this.#handlersStarted += 1;
    if (this.#handlersStarted % HANDLERS_A_TURN === 0) await nextTurn();
  }

  async #inTime(
    interaction: Answerable,
    answer: Promise<Answer>,
    isPublic: boolean,
  ): Promise<Answer> {
    let deferring: Promise<void> | undefined;
    const timer = setTimeout(() => {
      deferring = defer(interaction, isPublic).catch((err: unknown) =>
        this.#options.log.warn({ err }, 'Could not defer an interaction'),
      );
    }, DEFER_AFTER_MS);
    await answer;
    clearTimeout(timer);
    await deferring;
    return answer;
  }
}

function isAnswerable(interaction: Interaction): interaction is Answerable {
  return (
    interaction.isChatInputCommand() ||
    interaction.isMessageContextMenuCommand() ||
    interaction.isButton() ||
    interaction.isModalSubmit()
  );
}

function isPastAnswering(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  );
}
