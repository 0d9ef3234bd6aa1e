import { type Button, button, select, userSelect } from '../../discord/controls.ts';
import { plain, shortened } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { datesText } from '../../i18n/formats.ts';
import type { Context } from '../kit/context.ts';
import type { Preview } from './draft.ts';
import { DETAILS, IMPORT, LEAVE_OUT, PICK_MEMBER, PICK_NAME, TURN_PAGE } from './ids.ts';
import { isTaken } from './names.ts';
import { nameText, placeText, unreadableText } from './wording.ts';

/** With the controls below them, these fill a phone's screen. */
const SHOWN = { games: 2, names: 5, skipped: 2, length: 20 };

/** What was read, with the page of names that holds the one which the picker is about. */
export function previewOf(context: Context, preview: Preview, chosen: number): View {
  const { t } = context;
  const { id: draft, names } = preview;
  const say = t.fileImport;
  const top = chosen - (chosen % SHOWN.names);
  const page = names.slice(top, top + SHOWN.names);
  const name = names[chosen];
  const lines = page.map((each) => {
    const line = plain(nameText(t, each, SHOWN.length));
    return each.status === 'unknown' ? `- **${line}**` : `- ${line}`;
  });
  const choices = page.map(({ text }, index) => ({
    value: String(top + index),
    label: say.whoIs(shortened(text, SHOWN.length)),
  }));
  return {
    content: [
      say.preview,
      ...gameLines(context, preview),
      ...lines,
      ...(page.length < names.length
        ? [`-# ${say.page(top + 1, top + page.length, names.length)}`]
        : []),
      ...notesOf(context, preview, chosen).map((note) => `-# ${note}`),
    ].join('\n'),
    rows: [
      select(PICK_NAME.write({ draft }), choices, { current: String(chosen) }),
      userSelect(PICK_MEMBER.write({ draft, name: chosen }), {
        current: name && isTaken(name) ? name.person?.id : undefined,
        placeholder: say.pickMember,
      }),
    ],
    buttons: buttonsOf(context, preview, chosen, top + page.length),
  };
}

function gameLines({ catalogues, server, t }: Context, { file }: Preview): string[] {
  const games = file.games.toSorted((a, b) => b.count - a.count);
  const isCrowded = games.length > SHOWN.games + 1;
  const groups = games.map((game) => [game]);
  if (isCrowded) groups.splice(SHOWN.games, groups.length, games.slice(SHOWN.games));
  return groups.map((group) => {
    const [only] = group.length === 1 ? group : [];
    const title = only
      ? catalogues.of(server.guildId).get(only.id).name
      : t.fileImport.otherGames(group.length);
    const count = group.reduce((sum, game) => sum + game.count, 0);
    const first = Math.min(...group.map(({ firstDay }) => firstDay));
    const last = Math.max(...group.map(({ lastDay }) => lastDay));
    return t.fileImport.ofGame(title, count, datesText(t, { first, last }));
  });
}

function notesOf({ t }: Context, { file, names }: Preview, chosen: number): string[] {
  const say = t.fileImport;
  const [cell] = file.unreadable;
  const unknown = names.filter(({ status }) => status === 'unknown').length;
  const skipped = file.skipped
    .slice(0, SHOWN.skipped)
    .map((place) => plain(placeText(place, SHOWN.length)))
    .concat(file.skipped.length > SHOWN.skipped ? ['…'] : []);
  return [
    unknown > 0 && say.unmatched(unknown),
    names[chosen]?.status === 'erased' && say.erasedNote,
    cell &&
      `${say.unreadable(file.unreadableCount)} ${plain(unreadableText(t, cell, SHOWN.length))}${file.unreadableCount > 1 ? ', …' : ''}`,
    skipped.length > 0 && `${say.skipped} ${skipped.join(', ')}`,
  ].filter((note) => typeof note === 'string');
}

function buttonsOf({ t }: Context, preview: Preview, chosen: number, next: number): Button[] {
  const { id: draft, file, names } = preview;
  const say = t.fileImport;
  const isPaged = names.length > SHOWN.names;
  const hasMore = isPaged || file.unreadableCount > 1 || file.skipped.length > SHOWN.skipped;
  return [
    names.some(isTaken) && button(IMPORT.write({ draft }), say.importButton, 'Success'),
    button(LEAVE_OUT.write({ draft, name: chosen }), say.leaveOutButton),
    isPaged && button(TURN_PAGE.write({ draft, name: next % names.length }), say.moreButton),
    hasMore && button(DETAILS.write({ draft }), say.detailsButton),
  ].filter((each) => each !== false);
}
