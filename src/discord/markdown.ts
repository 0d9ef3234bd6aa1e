import { type TimestampStylesString, time } from 'discord.js';

/** Someone's own text, shown as typed. discord.js's escapeMarkdown lets mentions and links by. */
export function plain(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@:-]/g, '\\$&').replace(/\s+/g, ' ');
}

/** A moment that each reader's client shows in their own language and time zone. */
export function timestamp(moment: number, style: TimestampStylesString = 'R'): string {
  return time(Math.floor(moment / 1000), style);
}
