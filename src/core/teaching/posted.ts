import { plainText, withoutQuotes } from '../dailies/text/markup.ts';

/** A message's text, and the day on which it was sent, in its author's time zone. */
export interface Posted {
  readonly text: string;
  readonly sentDay: number;
}

/** No share is longer, and it bounds the work that one message can cause. */
const LONGEST_SHARE = 1500;
const DISCORD_MARKUP = /<(?:@[!&]?|#|a?:\w+:|t:)\d+(?::\w)?>|```\w*/g;

/** A message as the learner sees it: without quotes, mentions and Discord's own markup. */
export function pasteText(message: string): string {
  return withoutQuotes(plainText(message)).replace(DISCORD_MARKUP, '').slice(0, LONGEST_SHARE);
}
