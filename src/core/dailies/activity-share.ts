import { ACTIVITY_AUTHOR_ID } from './activity-recap.ts';

interface Component {
  readonly type: number;
  readonly content?: string;
  readonly components?: readonly Component[];
}

/** The fields of Discord's message object that the Activity's share uses. */
interface ActivityMessage<User> {
  readonly author: { readonly id: string };
  readonly components?: readonly Component[];
  readonly interaction_metadata?: { readonly user: User };
}

const TEXT_DISPLAY = 10;

/**
 * A result that a player shared from the Wordle Activity, to be read as their paste. The Activity
 * posts it with no content: the text is in its components, and the player is whoever asked for it.
 */
export function readActivityShare<User>(
  message: ActivityMessage<User>,
): { readonly user: User; readonly text: string } | undefined {
  const user = message.interaction_metadata?.user;
  if (message.author.id !== ACTIVITY_AUTHOR_ID || user === undefined) return undefined;
  const text = textsOf(message.components).join('\n');
  return text === '' ? undefined : { user, text };
}

function textsOf(components: readonly Component[] = []): string[] {
  return components.flatMap(({ type, content = '', components: inner }) =>
    type === TEXT_DISPLAY ? content : textsOf(inner),
  );
}
