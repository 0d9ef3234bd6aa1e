import { TimestampStyles, time } from 'discord.js';

/** Someone's own text, shown as typed. discord.js's escapeMarkdown lets mentions and links by. */
export function plain(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@:-]/g, '\\$&').replace(/\s+/g, ' ');
}

/** A moment as "in 5 minutes", which each reader's client words in their own language. */
export function timestamp(moment: number): string {
  return time(Math.floor(moment / 1000), TimestampStyles.RelativeTime);
}
