import type { Place, UnreadableCell } from '../../core/results-file/model.ts';
import { shortened } from '../../discord/markdown.ts';
import { numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Name } from './names.ts';

// Plain text, which a message has to escape.

/** As a spreadsheet names a cell, with what is in it. */
export function placeText({ sheet, column, line, text }: Place, length: number): string {
  return `${sheet && `${shortened(sheet, length)}!`}${column}${line} “${shortened(text, length)}”`;
}

export function unreadableText(t: Messages, cell: UnreadableCell, length: number): string {
  return t.general.labelled(placeText(cell, length), t.fileImport.causes[cell.cause]);
}

export function nameText(t: Messages, name: Name, length: number): string {
  const { text, count, person, status } = name;
  const member = shortened(person?.name ?? '', length);
  const isOtherName = person && person.username.toLowerCase() !== person.name.toLowerCase();
  const who = isOtherName ? `${member} (${shortened(person.username, length)})` : member;
  const fate =
    status === 'matched'
      ? who
      : status === 'unknown' || status === 'leftOut'
        ? t.fileImport[status]
        : t.fileImport[status](member);
  return `${shortened(text, length)} · ${numberText(t, count)} → ${fate}`;
}
