import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { fold } from '../../core/letters.ts';
import { writeList } from '../../core/word-lists/write.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import { plain } from '../../discord/markdown.ts';
import type { Upload } from '../../discord/view.ts';
import {
  deleteWordList,
  findWordList,
  MAX_ENTRIES,
  MAX_LISTS,
  type StoredList,
  wordListsOf,
} from '../../store/word-lists.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { required } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { listName } from '../kit/word-options.ts';
import { addCommand, addForm } from './add.ts';
import { previewControls } from './controls.ts';

const showCommand = command({
  name: 'words show',
  description: (t) => t.wordLists.showCommand,
  requires: [byManager],
  options: { name: listName((t) => t.wordLists.showNameOption) },
  async run(context, { name }) {
    if (name === undefined) return overview(context);
    const { db, server, t } = context;
    const list = await findWordList(db, { guildId: server.guildId, name });
    if (!list) return privately(t.wordLists.unknown(plain(name)));
    const content = t.wordLists.listLine(
      plain(list.name),
      list.entries.length,
      WORD_LANGUAGE[list.language].name,
    );
    return privately({ content, file: fileOf(context, list) });
  },
});

const removeCommand = command({
  name: 'words remove',
  description: (t) => t.wordLists.removeCommand,
  requires: [byManager],
  options: { name: required(listName((t) => t.wordLists.removeNameOption)) },
  async run(context, { name }) {
    const { db, server, t } = context;
    const list = await deleteWordList(db, { guildId: server.guildId, name });
    if (!list) return privately(t.wordLists.unknown(plain(name)));
    // The file is the way back from removing the wrong list.
    return privately({
      content: t.wordLists.removed(plain(list.name)),
      file: fileOf(context, list),
    });
  },
});

/** A server's own words. */
export const wordLists: Feature = {
  handlers: [addCommand, addForm, ...previewControls, showCommand, removeCommand],
};

async function overview({ db, server, t: { wordLists: t } }: Context): Promise<Answer> {
  const lists = await wordListsOf(db, server.guildId);
  const lines = lists.map(({ name, size, language }) =>
    t.listLine(plain(name), size, WORD_LANGUAGE[language].name),
  );
  // An embed, as 25 long names do not fit a plain message.
  return privately({
    embed: {
      title: t.title,
      description: lines.join('\n') || t.none,
      footer: { text: t.limits(MAX_LISTS, MAX_ENTRIES) },
    },
  });
}

function fileOf({ t }: Context, { name, entries }: StoredList): Upload {
  const stem =
    fold(name)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'words';
  return {
    name: `${stem}.csv`,
    alt: t.wordLists.listFile(name),
    data: Buffer.from(writeList(entries)),
  };
}
