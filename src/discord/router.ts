import { type AutocompleteInteraction, type Interaction, RESTJSONErrorCodes } from 'discord.js';
import type { Logger } from 'pino';
import { Flooded } from '../runtime/fair-queue.ts';
import type { Queues } from '../runtime/queues.ts';
import { Turnstile } from '../runtime/turnstile.ts';
import { type Answer, privately } from './answer.ts';
import { MAX_CHOICES } from './controls.ts';
import { hasCode } from './errors.ts';
import type { FloodGuard } from './flood-guard.ts';
import { RepeatFilter } from './repeat-filter.ts';
import { type Answerable, Responder } from './responder.ts';
import { commandRoute, match, type Route } from './routes.ts';

export type Trouble = 'failed' | 'flooded' | 'slow' | 'unknown';
export type Observer = (route: string, outcome: Trouble | 'ok', milliseconds: number) => void;

export interface RouterOptions<Context> {
  readonly routes: readonly Route<Context>[];
  readonly queues: Queues;
  readonly log: Logger;
  readonly flood: FloodGuard;
  readonly observe?: Observer | undefined;
  contextFor(interaction: Answerable | AutocompleteInteraction): Promise<Context>;
  /** There is no context when the trouble came before it could be loaded. */
  explain(trouble: Trouble, interaction: Answerable, context?: Context): string;
}

// Discord allows three seconds, and in a burst hundreds of deferrals have to travel too.
const DEFER_AFTER_MS = 1000;
const TURN_MS = 10;

/** Takes each interaction to its handler and back. It is the one error boundary for all of them. */
export class Router<Context> {
  readonly #options: RouterOptions<Context>;
  readonly #repeats = new RepeatFilter();
  /** Heavy commands, such as tables, queue apart, so that no move waits behind a crowd of them. */
  readonly #turnstiles = { light: new Turnstile(TURN_MS), heavy: new Turnstile(0) };

  constructor(options: RouterOptions<Context>) {
    this.#options = options;
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.#repeats.isRepeat(interaction.id)) return;
    if (interaction.isAutocomplete()) await this.#suggest(interaction);
    else if (isAnswerable(interaction)) await this.#answer(interaction);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { routes, contextFor } = this.#options;
    const route = commandRoute(routes, interaction);
    const context = await contextFor(interaction);
    const isAllowed = route && !(await unmetPrecondition(route, context));
    const choices = (isAllowed && (await route.suggest?.(context, interaction.options))) || [];
    await interaction.respond(
      choices.slice(0, MAX_CHOICES).map(({ label, value }) => ({ name: label, value })),
    );
  }

  async #answer(interaction: Answerable): Promise<void> {
    const { routes, queues, flood, log, contextFor, explain, observe } = this.#options;
    const started = performance.now();
    const responder = new Responder(interaction);
    const matched = match(routes, interaction);
    const route = matched?.route;
    const weight = route?.weight ?? 1;
    let context: Context | undefined;
    let outcome: Trouble | 'ok' = 'ok';
    const refusal = (reason: string): Answer =>
      (context && matched?.refuse?.(context, reason)) ?? privately(reason);
    const apology = (trouble: Trouble): Answer => {
      outcome = trouble;
      return refusal(explain(trouble, interaction, context));
    };
    const failure = (err: unknown): Answer => {
      if (err instanceof Flooded) return apology('flooded');
      log.error({ err, route: route?.name }, 'An interaction failed');
      return apology('failed');
    };
    const run = async (): Promise<Answer> => {
      // Buttons go first, as most open a form, which cannot be deferred.
      const turnstile = this.#turnstiles[weight > 1 ? 'heavy' : 'light'];
      if (!interaction.isButton()) await turnstile.pass(interaction.guildId ?? '');
      context = await contextFor(interaction);
      if (!matched) return apology('unknown');
      const reason = await unmetPrecondition(matched.route, context);
      return reason ? refusal(reason) : matched.run(context);
    };

    let answer: Answer;
    if (flood.admits(interaction.user.id, weight)) {
      const running = route?.ordered ? queues.run(interaction.channelId ?? '', run) : run();
      answer = await this.#inTime(responder, running.catch(failure), route?.public ?? false);
    } else {
      answer = apology('flooded');
    }

    try {
      await responder.respond(
        answer.kind === 'form' && !responder.mayOpenForm ? apology('slow') : answer,
      );
    } catch (error) {
      const last = failure(error);
      if (!isPastAnswering(error)) await responder.respond(last);
    } finally {
      observe?.(route?.name ?? 'unknown', outcome, performance.now() - started);
    }
  }

  async #inTime(responder: Responder, answer: Promise<Answer>, isPublic: boolean): Promise<Answer> {
    let deferring: Promise<void> | undefined;
    const timer = setTimeout(() => {
      deferring = responder
        .defer(isPublic)
        .catch((err: unknown) => this.#options.log.warn({ err }, 'Could not defer an interaction'));
    }, DEFER_AFTER_MS);
    await answer;
    clearTimeout(timer);
    await deferring;
    return answer;
  }
}

async function unmetPrecondition<Context>(
  { requires = [] }: Route<Context>,
  context: Context,
): Promise<string | undefined> {
  for (const precondition of requires) {
    const reason = await precondition(context);
    if (reason) return reason;
  }
  return undefined;
}

function isAnswerable(interaction: Interaction): interaction is Answerable {
  return (
    interaction.isChatInputCommand() ||
    interaction.isMessageContextMenuCommand() ||
    interaction.isButton() ||
    interaction.isAnySelectMenu() ||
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
