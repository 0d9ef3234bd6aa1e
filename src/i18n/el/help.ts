import type { Translation } from '../en/messages.ts';

export const help: Translation['help'] = {
  command: 'Πώς παίζονται τα παιχνίδια',
  playButton: 'Η λέξη της ημέρας',
  pastResults:
    'Τα αποτελέσματα των δύο τελευταίων ημερών μετράνε ήδη. Ένας διαχειριστής μπορεί να εισαγάγει τα παλαιότερα.',
  greeting:
    'Γεια σας, είμαι το Wordhall!\n🟩 Κάθε μέρα έχει μια νέα λέξη για να βρείτε.\n🎈 Στήνω κρεμάλα: όλοι γράφετε γράμματα στο chat.\n🏆 Επικολλήστε αποτελέσματα από το Wordle, το Connections ή άλλα καθημερινά παιχνίδια και κρατάω την κατάταξη.\nΤα υπόλοιπα στο `/help`.',
  legend: {
    normal: '🟩 σωστή θέση, 🟨 αλλού στη λέξη, ⬛ δεν υπάρχει',
    contrast: '🟧 σωστή θέση, 🟦 αλλού στη λέξη, ⬛ δεν υπάρχει',
    shapes: '● σωστή θέση, ▲ αλλού στη λέξη, ✖ δεν υπάρχει',
  },
  sections: {
    daily: {
      name: 'Η λέξη της ημέρας',
      value: '`/wordle play`: πέντε γράμματα, έξι προσπάθειες\n`/wordle practice`, `/wordle coach`',
    },
    channel: {
      name: 'Με την παρέα',
      value:
        '`/hangman start`: γράμματα στο chat\n`/hangman host`: βρίσκουν τη λέξη σου\n`/wordle race`, `together`, `challenge`',
    },
    results: {
      name: 'Αποτελέσματα και εικόνες',
      value:
        'Επικόλλησε ένα αποτέλεσμα από το Wordle ή άλλο καθημερινό παιχνίδι και θα μετρήσει.\n`/wordle today`, `/wordle leaderboard`, `/wordle stats`, `/wordle versus`, `/wordle share`, `/wordle grid`',
    },
    own: {
      name: 'Στα μέτρα σου',
      value: '`/settings`, `/privacy`. Για διαχειριστές: `/setup`, `/import`, `/results`, `/words`',
    },
  },
};
