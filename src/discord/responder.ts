import {
  type AnySelectMenuInteraction,
  type APIMessage,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  makeURLSearchParams,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Answer } from './answer.ts';
import { forOneOpening } from './custom-id.ts';
import { withUploads } from './uploads.ts';
import { messageOf, messageRequest, type View } from './view.ts';

export type Answerable =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | ButtonInteraction
  | AnySelectMenuInteraction
  | ModalSubmitInteraction;

/** A new message that all or one can see, or a change to the message whose control was used. */
type Placement = 'public' | 'private' | 'update';

/** Discord's three seconds include the upload. If it takes this long, a deferral is sent. */
const UPLOAD_WITHIN_MS = 1700;
const WITH_RESPONSE = makeURLSearchParams({ with_response: true });

/** Says the answer to one interaction in whichever way Discord still allows. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #receivedAt = performance.now();
  /** How a deferral has placed the answer, until the answer is given. */
  #deferred: Placement | undefined;
  #isAcknowledged = false;

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
  }

  /** A form can only be the first response. */
  get mayOpenForm(): boolean {
    return !this.#isAcknowledged;
  }

  /** Buys time for a slow handler. Whether the answer will be public has to be settled here. */
  defer(isPublic: boolean): Promise<void> {
    const asNewMessage = isPublic ? 'public' : 'private';
    return this.#defer(this.#isOnMessage ? 'update' : asNewMessage);
  }

  async respond(answer: Answer): Promise<void> {
    if (answer.kind === 'form') {
      const custom_id = forOneOpening(answer.form.custom_id, this.#interaction.id);
      const data = { ...answer.form, custom_id };
      await this.#acknowledge({ body: { type: InteractionResponseType.Modal, data } });
    } else if (answer.kind === 'silence') {
      if (!this.#isAcknowledged) await this.defer(false);
      // A form can outlive its message, and the deferral is then a placeholder that has to go.
      if (this.#deferred !== 'update') await this.#deletePlaceholder();
    } else {
      const placement = answer.kind === 'update' && !this.#isOnMessage ? 'private' : answer.kind;
      const onPosted = answer.kind === 'public' ? answer.onPosted : undefined;
      const messageId = await (this.#isAcknowledged
        ? this.#showLater(answer.view, placement)
        : this.#showFirst(answer.view, placement, onPosted !== undefined));
      if (messageId) onPosted?.(messageId);
    }
  }

  get #isOnMessage(): boolean {
    return 'message' in this.#interaction && Boolean(this.#interaction.message);
  }

  async #showFirst(
    view: View,
    placement: Placement,
    needsId: boolean,
  ): Promise<string | undefined> {
    const { body: data, files } = messageOf(view, flagsOf(placement));
    const type =
      placement === 'update'
        ? InteractionResponseType.UpdateMessage
        : InteractionResponseType.ChannelMessageWithSource;
    const request = {
      query: needsId ? WITH_RESPONSE : undefined,
      ...withUploads({ type, data }, files),
    };
    if (files.length === 0) return this.#acknowledge(request);

    const upload = new AbortController();
    let overtaking: Promise<void> | undefined;
    const timer = setTimeout(
      () => {
        // If the deferral is refused, the upload has got there first and will say so itself.
        overtaking = this.#defer(placement).then(
          () => upload.abort(),
          () => {},
        );
      },
      UPLOAD_WITHIN_MS - (performance.now() - this.#receivedAt),
    );
    try {
      return await this.#acknowledge({ signal: upload.signal, ...request }).finally(() =>
        clearTimeout(timer),
      );
    } catch (error) {
      await overtaking;
      if (!this.#deferred) throw error;
      return this.#showLater(view, placement);
    }
  }

  async #showLater(view: View, placement: Placement): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const isInPlace = this.#deferred === placement;
    // A follow-up would fill a placeholder and take on its visibility.
    if (!isInPlace && this.#deferred && this.#deferred !== 'update')
      await this.#deletePlaceholder();
    const message = await (isInPlace
      ? client.rest.patch(Routes.webhookMessage(applicationId, token), {
          ...messageRequest(view),
          auth: false,
        })
      : client.rest.post(Routes.webhook(applicationId, token), {
          ...messageRequest(view, flagsOf(placement)),
          auth: false,
        }));
    this.#deferred = undefined;
    return (message as APIMessage).id;
  }

  async #defer(placement: Placement): Promise<void> {
    const body =
      placement === 'update'
        ? { type: InteractionResponseType.DeferredMessageUpdate }
        : {
            type: InteractionResponseType.DeferredChannelMessageWithSource,
            data: flagsOf(placement),
          };
    await this.#acknowledge({ body });
    this.#deferred = placement;
  }

  /** Sends the first response, and gives its message's id if the request asks for it. */
  async #acknowledge(request: RequestData): Promise<string | undefined> {
    const { client, id, token } = this.#interaction;
    const route = Routes.interactionCallback(id, token);
    const response = await client.rest.post(route, { auth: false, ...request });
    this.#isAcknowledged = true;
    return (response as Partial<RESTPostAPIInteractionCallbackWithResponseResult>).resource?.message
      ?.id;
  }

  async #deletePlaceholder(): Promise<void> {
    const { client, applicationId, token } = this.#interaction;
    await client.rest.delete(Routes.webhookMessage(applicationId, token), { auth: false });
    this.#deferred = undefined;
  }
}

function flagsOf(placement: Placement): { flags?: MessageFlags } {
  return placement === 'private' ? { flags: MessageFlags.Ephemeral } : {};
}
