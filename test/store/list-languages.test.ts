import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { addListLanguages } from '../../src/store/migrations/0015-list-languages.ts';
import { changeServer } from '../../src/store/servers.ts';
import { changeWordList, findWordList } from '../../src/store/word-lists.ts';
import { freshDatabase } from '../support/database.ts';

test("a list without a language gets that of its letters, or else its server's", async () => {
  const db = await freshDatabase();
  await changeServer(db, '2', { language: 'nl' });
  const lists = [
    { guildId: '1', name: 'Pets', entry: { written: 'cat', hint: 'γάτα' } },
    { guildId: '1', name: 'Ζώα', entry: { written: '101 σκυλιά' } },
    { guildId: '2', name: 'Pets', entry: { written: 'kat' } },
  ];
  for (const list of lists)
    await changeWordList(db, { ...list, language: 'de' }, () => [list.entry]);
  await sql`alter table word_lists drop column language`.execute(db);

  await addListLanguages(db.withoutPlugins());
  const found = await Promise.all(lists.map((list) => findWordList(db, list)));
  expect(found.map(({ language }) => language)).toEqual(['en', 'el', 'nl']);
});
