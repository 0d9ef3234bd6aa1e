import { expect } from 'vitest';

/** Everything in a message that a person, or their screen reader, can get at. */
export function textOf(message) {
  if (!message) return '';
  const embeds = message.embeds.flatMap((embed) => [
    embed.title,
    embed.description,
    ...(embed.fields ?? []).map(({ name, value }) => `${name}: ${value}`),
    embed.footer?.text,
  ]);
  const files = message.attachments.flatMap(({ name, alt }) => [name, alt]);
  return [message.content, ...embeds, ...files].filter(Boolean).join('\n');
}

export function buttonsOf(message) {
  return message.components.flatMap((row) => row.components);
}

export function labelsOf(message) {
  return buttonsOf(message).map(({ label }) => label);
}

/** The text of an answer, having checked that nobody else can see it. */
export async function privateText(answering) {
  const { message } = await answering;
  expect(message.onlyFor).toBeDefined();
  return textOf(message);
}

export async function publicMessage(answering) {
  const { message } = await answering;
  expect(message.onlyFor, textOf(message)).toBeUndefined();
  return message;
}

/** What the bot has posted for everyone in the channel. */
export const botMessages = ({ discord, channel }) =>
  discord.messages(channel).filter(({ author }) => author.id === discord.bot.id);

/** The channel's messages whose first picture has a name that starts so. */
export const pictured = ({ discord, channel }, name) =>
  discord.messages(channel).filter(({ attachments }) => attachments[0]?.name.startsWith(name));
