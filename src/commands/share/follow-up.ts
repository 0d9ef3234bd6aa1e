import { type BaseInteraction, MessageFlags, Routes } from 'discord.js';
import { messageRequest } from '../../discord/view.ts';

/** Adds a note that only its user sees to an interaction that has had its answer. */
export async function followUpPrivately(
  { client, applicationId, token }: BaseInteraction,
  content: string,
): Promise<void> {
  const request = messageRequest({ content }, { flags: MessageFlags.Ephemeral });
  await client.rest.post(Routes.webhook(applicationId, token), { ...request, auth: false });
}
