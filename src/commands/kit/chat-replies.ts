import type { ChatMessage } from '../../discord/chat.ts';
import type { Services } from '../../services/services.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { serverMessages } from './context.ts';

/** Sends an answer to a chat message, unless its author is flooding. Their moves still count. */
export function answerChat(
  { flood, tasks }: Services,
  { author }: ChatMessage,
  send: () => Promise<void>,
): void {
  if (flood.admits(author.id, 1)) tasks.start('chat answer', send);
}

/** Chat has no router to apologise for it, and silence would look like success. */
export async function orApologise<Value>(
  app: Services,
  message: ChatMessage,
  saving: Promise<Value>,
): Promise<Value> {
  try {
    return await saving;
  } catch (error) {
    const t = serverMessages(app, { guildId: message.guildId ?? NO_SERVER, language: null });
    answerChat(app, message, () =>
      app.channels.reply(message, { content: t.general.trouble.failed }),
    );
    throw error;
  }
}
