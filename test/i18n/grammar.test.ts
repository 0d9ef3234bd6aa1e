import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/i18n/messages.ts';

const { en, nl, el } = MESSAGES;

test.each([
  [0, '0 letters', '0 letters', '0 γράμματα'],
  [1, '1 letter', '1 letter', '1 γράμμα'],
  [2, '2 letters', '2 letters', '2 γράμματα'],
  [21, '21 letters', '21 letters', '21 γράμματα'],
  [1001, '1,001 letters', '1.001 letters', '1.001 γράμματα'],
])('counts %i of a thing', (amount, ...texts) => {
  expect([en, nl, el].map((t) => t.hangman.letters(amount))).toEqual(texts);
});

test.each([
  [['A'], 'A', 'A', 'A'],
  [['A', 'B'], 'A and B', 'A en B', 'A και B'],
  [['A', 'B', 'C'], 'A, B and C', 'A, B en C', 'A, B και C'],
])('lists %j', (items, ...texts) => {
  expect([en, nl, el].map((t) => t.recap.winners('Wordle', items, '3/6'))).toEqual(
    texts.map((text) => expect.stringContaining(`: ${text} `)),
  );
});

test.each([
  ['Nog 1 poging.', nl.wordle.guessesLeft(1)],
  ['Nog 5 pogingen.', nl.wordle.guessesLeft(5)],
  ['Geraden in 1 poging!', nl.wordle.won(1)],
  ['Reeks: 0 dagen.', nl.wordle.streak(0)],
  ['Reeks: 1 dag.', nl.wordle.streak(1)],
  ['De 1e letter', nl.wordle.mustKeep(1, 'A')],
  ['De 8e letter', nl.wordle.mustKeep(8, 'A')],
  ['Er moet een E in', nl.wordle.mustContain(1, 'E')],
  ['Er moet 2 keer een E in', nl.wordle.mustContain(2, 'E')],
  ['1 bericht gelezen, 1 resultaat gevonden', nl.historyImport.tally(1, 1)],
  ['12.000 berichten gelezen, 0 resultaten gevonden', nl.historyImport.tally(12_000, 0)],
  ['Kampioen van vorige week', nl.recap.week('Wordle', ['A'], '6 punten')],
  ['Kampioenen van vorige maand', nl.recap.month('Wordle', ['A', 'B'], '6 punten')],
  ['A, B en nog 3 met 2/6', nl.recap.winners('Wordle', ['A', 'B', nl.general.andMore(3)], '2/6')],
  ['de machtiging A.', nl.general.missingPermissions('#c', ['A'])],
  ['de machtigingen A en B.', nl.general.missingPermissions('#c', ['A', 'B'])],
])('Dutch says "%s"', (phrase, text) => {
  expect(text).toContain(phrase);
});

test.each([
  ['Έχεις ακόμα 1 προσπάθεια.', el.wordle.guessesLeft(1)],
  ['Έχεις ακόμα 5 προσπάθειες.', el.wordle.guessesLeft(5)],
  ['με την 3η προσπάθεια', el.wordle.won(3)],
  ['Σερί: 0 μέρες.', el.wordle.streak(0)],
  ['Σερί: 1 μέρα.', el.wordle.streak(1)],
  ['Το 1ο γράμμα', el.wordle.mustKeep(1, 'Λ')],
  ['περιέχει το Λ.', el.wordle.mustContain(1, 'Λ')],
  ['περιέχει 2 φορές το Λ.', el.wordle.mustContain(2, 'Λ')],
  ['1 μήνυμα και βρήκα 1 αποτέλεσμα', el.historyImport.tally(1, 1)],
  ['12.000 μηνύματα και βρήκα 0 αποτελέσματα', el.historyImport.tally(12_000, 0)],
  ['A και B (6 πόντοι)', el.recap.month('Wordle', ['A', 'B'], '6 πόντοι')],
  ['A, B και 3 ακόμα (2/6)', el.recap.winners('Wordle', ['A', 'B', el.general.andMore(3)], '2/6')],
  ['λείπει το δικαίωμα «A».', el.general.missingPermissions('#c', ['A'])],
  ['λείπουν τα δικαιώματα «A» και «B».', el.general.missingPermissions('#c', ['A', 'B'])],
  ['στη 1:00', el.settings.recapAt('#c', 1)],
  ['στις 9:00', el.settings.recapAt('#c', 9)],
])('Greek says "%s"', (phrase, text) => {
  expect(text).toContain(phrase);
});
