import type { Attachment } from 'discord.js';
import { wordLanguageFor } from '../../core/languages/index.ts';
import { readText } from '../../core/text-file.ts';
import { privately } from '../../discord/answer.ts';
import { customId } from '../../discord/custom-id.ts';
import { download } from '../../discord/download.ts';
import { MAX_TEXT_LENGTH } from '../../discord/forms.ts';
import { plain } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import {
  changeWordList,
  findWordList,
  MAX_ENTRIES,
  MAX_LISTS,
  wordListsOf,
} from '../../store/word-lists.ts';
import type { Context } from '../kit/context.ts';
import { form } from '../kit/form.ts';
import { command } from '../kit/handlers.ts';
import { listName, MAX_LIST_NAME_LENGTH } from '../kit/list-option.ts';
import { option, required } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { isScreened } from '../kit/screen.ts';
import { checkRows, mergeEntries } from './entries.ts';
import { readList } from './list-file.ts';
import { layoutNotes, withRefusals } from './report.ts';

const MAX_FILE_MEGABYTES = 4;

export const addCommand = command({
  name: 'words add',
  description: (t) => t.wordLists.addCommand,
  requires: [byManager],
  weight: 3,
  options: {
    name: required(listName((t) => t.wordLists.addNameOption)),
    file: option.attachment((t) => t.wordLists.fileOption),
  },
  async run(context, { name, file }) {
    const refusal = await checkName(context, name);
    if (refusal) return privately(refusal);
    if (!file) return addForm.open(context, {}, { name });
    const read = await readFile(context, file);
    return privately(
      'cause' in read ? read.cause : (await addWords(context, name, read.text)).view,
    );
  },
});

export const addForm = form({
  id: customId('words:add', {}),
  requires: [byManager],
  layout: ({ t: { wordLists: t } }) => ({
    title: t.formTitle,
    fields: {
      name: { label: t.nameLabel, maxLength: MAX_LIST_NAME_LENGTH },
      words: {
        label: t.wordsLabel,
        description: t.wordsHint,
        maxLength: MAX_TEXT_LENGTH,
        multiline: true,
      },
    },
  }),
  async run(context, { name, words }) {
    const refusal = await checkName(context, name);
    if (refusal) return { refusal };
    const { view, tookAll } = await addWords(context, name, words);
    return tookAll ? privately(view) : { refusal: view };
  },
});

/** Refuses early, before anything is typed or downloaded. Saving checks the limit again. */
async function checkName({ db, server, t }: Context, name: string): Promise<string | undefined> {
  const { guildId } = server;
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return t.wordLists.badName;
  // Every member sees the name, when they choose a list.
  if (isScreened(server, name)) return t.general.offensive;
  const isFull = (await wordListsOf(db, guildId)).length >= MAX_LISTS;
  return isFull && !(await findWordList(db, { guildId, name }))
    ? t.wordLists.tooManyLists(MAX_LISTS)
    : undefined;
}

async function readFile(
  { t: { wordLists: t } }: Context,
  file: Attachment,
): Promise<{ text: string } | { cause: string }> {
  const bytes = await download(file, MAX_FILE_MEGABYTES * 2 ** 20);
  if (bytes === 'too-large') return { cause: t.fileTooLarge(MAX_FILE_MEGABYTES) };
  if (bytes === 'unavailable') return { cause: t.fileUnavailable };
  const text = readText(bytes);
  return text === undefined ? { cause: t.fileNotText } : { text };
}

async function addWords(
  context: Context,
  name: string,
  text: string,
): Promise<{ view: View; tookAll: boolean }> {
  const { db, server, t } = context;
  const say = t.wordLists;
  const refuse = (content: string): { view: View; tookAll: false } => ({
    view: { content },
    tookAll: false,
  });

  const list = readList(text, MAX_ENTRIES);
  if (!list) return refuse(say.tooManyEntries(MAX_ENTRIES));
  if (list.rows.length === 0) return refuse(say.empty);
  const { taken, refused } = await checkRows(context, list.rows);
  if (taken.length === 0)
    return { view: withRefusals(t, [say.noneTaken], refused), tookAll: false };

  const target = {
    guildId: server.guildId,
    language: wordLanguageFor(context.publicLanguage),
    name: name.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  };
  const saved = await changeWordList(db, target, (stored) => mergeEntries(stored, taken));
  if (!saved.ok) {
    const isFull = saved.code === 'too-many-lists';
    return refuse(isFull ? say.tooManyLists(MAX_LISTS) : say.tooManyEntries(MAX_ENTRIES));
  }

  const hints = taken.filter(({ hint }) => hint).length;
  const summary = [
    say.taken(taken.length, hints, plain(saved.name), saved.size),
    say.howToPlay(plain(saved.name)),
    ...layoutNotes(t, list, taken),
  ];
  return { view: withRefusals(t, summary, refused), tookAll: refused.length === 0 };
}
