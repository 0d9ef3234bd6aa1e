import { describe, expect, it } from 'vitest';
import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { Lexicon } from '../../src/words/lexicon.ts';

const FILMS = [{ written: 'Toy Story 3', hint: 'Toys' }];
const lexicon = new Lexicon(async ({ name }) =>
  name === 'films' ? { entries: FILMS } : undefined,
);

describe('meaning', () => {
  it.each([
    ['en', 'CRANE', 'crane'],
    ['en', 'CLICHE', 'cliché'],
    ['en', 'RESUME', 'resume'],
    ['nl', 'RUINE', 'ruïne'],
    ['nl', 'IJZER', 'ijzer'],
    ['nl', 'COORDINATIE', 'coördinatie'],
    ['el', 'ΛΟΓΟΣ', 'λόγος'],
    ['el', 'ΠΡΟΙΟΝ', 'προϊόν'],
    ['el', 'ΝΟΜΟΣ', 'νόμος'],
    ['es', 'ARBOL', 'árbol'],
    ['es', 'PINGUINO', 'pingüino'],
    ['fr', 'COEUR', 'cœur'],
    ['fr', 'REGLE', 'règle'],
    ['de', 'STRASSE', 'Straße'],
    ['de', 'SCHÖN', 'schön'],
    ['de', 'SCHON', 'schon'],
    ['pt', 'CORACAO', 'coração'],
    ['en', 'QQQQQ', 'qqqqq'],
  ])('in %s spells %s as %s, and links to that', async (language, word, written) => {
    const { url, ...rest } = await lexicon.meaning(language, word);
    expect(rest).toEqual({ written });
    expect(url).toMatch(/^[!-~]+$/);
    expect(decodeURI(url)).toBe(`https://${language}.wiktionary.org/wiki/${written}`);
  });

  it.each(WORD_LANGUAGES)('spells each %s hangman word as its entry does', async (language) => {
    const { fold } = WORD_LANGUAGE[language];
    const written = (await lexicon.entries({ language })).map((entry) => entry.written);
    const misspelt = [];
    for (const word of written) {
      if ((await lexicon.meaning(language, fold(word))).written !== word) misspelt.push(word);
    }
    expect(misspelt).toEqual([]);
  });
});

describe('entries', () => {
  it("come from the server's source for a list of its own", async () => {
    expect((await lexicon.ownList({ guildId: '1', name: 'films' })).entries).toEqual(FILMS);
  });

  it('keep to a category, and to a third of it for a difficulty', async () => {
    const animals = await lexicon.entries({ language: 'nl', category: 'animals' });
    const hard = await lexicon.entries({ language: 'nl', category: 'animals', difficulty: 'hard' });
    expect(animals).toContainEqual({ written: 'pinguïn' });
    expect(animals).toEqual(expect.arrayContaining(hard));
    expect(hard.length / animals.length).toBeCloseTo(1 / 3, 1);
  });
});
