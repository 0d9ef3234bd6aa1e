import {
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Answer } from './answer.ts';
import { messageOptions } from './view.ts';

export type Answerable =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | ButtonInteraction
  | ModalSubmitInteraction;

/** Buys time for a slow handler. Whether the answer will be public has to be settled here. */
export async function defer(interaction: Answerable, isPublic: boolean): Promise<void> {
  if (isOnMessage(interaction)) await interaction.deferUpdate();
  else await interaction.deferReply({ flags: isPublic ? undefined : MessageFlags.Ephemeral });
}

export async function respond(interaction: Answerable, answer: Answer): Promise<void> {
  if (answer.kind === 'form') {
    if (interaction.isModalSubmit()) throw new Error('A form cannot answer a form');
    await interaction.showModal(answer.form);
  } else if (answer.kind === 'silence') {
    if (!interaction.deferred) await defer(interaction, false);
    // A form can outlive its message, and the deferral is then a placeholder that has to go.
    if (!isOnMessage(interaction)) await interaction.deleteReply();
  } else if (answer.kind === 'update' && isOnMessage(interaction)) {
    const options = messageOptions(answer.view);
    await (interaction.deferred ? interaction.editReply(options) : interaction.update(options));
  } else {
    const onPosted = answer.kind === 'public' ? answer.onPosted : undefined;
    const messageId = await post(interaction, answer, onPosted !== undefined);
    if (messageId) onPosted?.(messageId);
  }
}

async function post(
  interaction: Answerable,
  { kind, view }: Extract<Answer, { view: unknown }>,
  needsId: boolean,
): Promise<string | undefined> {
  const isPrivate = kind !== 'public';
  const options = {
    ...messageOptions(view),
    flags: isPrivate ? (MessageFlags.Ephemeral as const) : undefined,
  };
  if (!interaction.deferred && !interaction.replied) {
    if (needsId) {
      return (await interaction.reply({ ...options, withResponse: true })).resource?.message?.id;
    }
    await interaction.reply(options);
    return undefined;
  }
  if (!isOnMessage(interaction) && !interaction.replied) {
    if (interaction.ephemeral === isPrivate) {
      return (await interaction.editReply(messageOptions(view))).id;
    }
    // A follow-up would fill the placeholder and take on its visibility.
    await interaction.deleteReply();
  }
  return (await interaction.followUp(options)).id;
}

function isOnMessage(
  interaction: Answerable,
): interaction is ButtonInteraction | ModalMessageModalSubmitInteraction {
  return interaction.isButton() || (interaction.isModalSubmit() && interaction.isFromMessage());
}
