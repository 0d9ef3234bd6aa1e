import { parse } from 'node:path';
import { privately } from '../../discord/answer.ts';
import { MAX_TEXT_LENGTH } from '../../discord/forms.ts';
import { findWordList, MAX_LISTS, wordListsOf } from '../../store/word-lists.ts';
import type { Context } from '../kit/context.ts';
import { type FormAnswer, form } from '../kit/form.ts';
import { command } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { offends } from '../kit/screen.ts';
import { listName, MAX_LIST_NAME_LENGTH, wordLanguage } from '../kit/word-options.ts';
import { type Draft, drafts, readDraft } from './draft.ts';
import { ADD_FORM } from './ids.ts';
import { previewOf } from './preview.ts';
import { saveUpload } from './save.ts';

export const addCommand = command({
  name: 'words add',
  description: (t) => t.wordLists.addCommand,
  requires: [byManager],
  weight: 3,
  options: {
    name: listName((t) => t.wordLists.addNameOption),
    file: option.attachment((t) => t.wordLists.fileOption),
    language: { ...wordLanguage, description: (t) => t.wordLists.languageOption },
  },
  async run(context, { file, language, name = file && nameOfFile(file.name) }) {
    if (name === undefined) return addForm.open(context, { language });
    const refusal = await checkName(context, name);
    if (refusal) return privately(refusal);
    if (!file) return addForm.open(context, { language }, { name });
    const source = { url: file.url, size: file.size };
    const answer = await add(context, { id: context.requestId, name, language, source });
    // A file cannot be put back into the form.
    return 'refusal' in answer ? privately(answer.refusal) : answer;
  },
});

function nameOfFile(fileName: string): string {
  return parse(fileName).name.slice(0, MAX_LIST_NAME_LENGTH);
}

export const addForm = form({
  id: ADD_FORM,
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
  async run(context, { name, words: text }, { language }) {
    const refusal = await checkName(context, name);
    if (refusal) return { refusal };
    return add(context, { id: context.requestId, name, language, source: { text } });
  },
});

/** Stores words that have one plain reading, and shows any others first. */
async function add(context: Context, draft: Draft): Promise<FormAnswer> {
  const upload = await readDraft(context, draft);
  if (typeof upload === 'string') return { refusal: upload };
  if (!upload.isPlain && upload.columns.length > 0) {
    drafts.keep(context, draft);
    return privately(previewOf(context.t, draft, upload));
  }
  const { view, tookAll } = await saveUpload(context, draft.name, upload);
  return tookAll ? privately(view) : { refusal: view };
}

/** Refuses early, before anything is typed or downloaded. Saving checks the limit again. */
async function checkName(
  { db, server, publicLanguage, t }: Context,
  name: string,
): Promise<string | undefined> {
  const { guildId } = server;
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return t.wordLists.badName;
  // Every member sees the name, when they choose a list.
  if (offends(server, publicLanguage, name)) return t.general.offensive;
  const isFull = (await wordListsOf(db, guildId)).length >= MAX_LISTS;
  return isFull && !(await findWordList(db, { guildId, name }))
    ? t.wordLists.tooManyLists(MAX_LISTS)
    : undefined;
}
