import type { APIEmbedFooter } from 'discord.js';
import type { Person } from '../../core/person.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import { plain } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';

/** The stripe beside an embed. */
export const ACCENT = { open: 0x5865f2, won: 0x6aaa64, over: 0x777777 } as const;

const MAX_FIELD_LENGTH = 1024;

export function nameInText(t: Messages, person: Pick<Person, 'name'> | null | undefined): string {
  return person ? plain(person.name) : t.general.someone;
}

/** The footer of an embed whose tiles may carry shapes. */
export function legendOf(t: Messages, colours: Colours | null): APIEmbedFooter | undefined {
  return colours === 'shapes' ? { text: t.help.legend.shapes } : undefined;
}

/** As many of `lines` as fit in `room` characters, and then how many were left out. */
export function fitting(t: Messages, lines: readonly string[], room = MAX_FIELD_LENGTH): string[] {
  const roomForLines = room - t.general.andMore(lines.length).length;
  let length = 0;
  const overflow = lines.findIndex((line) => {
    length += line.length + 1;
    return length > roomForLines;
  });
  return overflow === -1
    ? [...lines]
    : [...lines.slice(0, overflow), t.general.andMore(lines.length - overflow)];
}
