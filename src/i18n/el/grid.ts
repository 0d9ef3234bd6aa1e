import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const grid: Translation['grid'] = {
  command: 'Φτιάξε μια εικόνα με ένα πλέγμα Wordle',
  wordOption:
    'Η λύση. Οι άλλοι βλέπουν τις επιλογές σου: άφησέ την κενή για να ανοίξει ιδιωτική φόρμα',
  guessesOption: 'Οι προσπάθειες, χωρισμένες με κενά, κόμματα, ερωτηματικά (;) ή αλλαγές γραμμής',
  fileOption: 'Ένα αρχείο κειμένου με τις προσπάθειες, για να μην τις πληκτρολογείς',
  lettersOption: 'Να φαίνονται τα γράμματα (προεπιλογή: όχι)',
  contrastOption: 'Χρώματα υψηλής αντίθεσης',
  sizeOption: 'Το μέγεθος κάθε τετραγώνου σε pixel (προεπιλογή: 72)',
  spacingOption: 'Το κενό ανάμεσα στα τετράγωνα σε pixel (προεπιλογή: 8)',
  formTitle: 'Φτιάξε ένα πλέγμα',
  wordLabel: 'Η λέξη',
  guessesLabel: 'Οι προσπάθειες',
  guessesHint: 'Χώρισέ τες με κενά, κόμματα, ερωτηματικά (;) ή αλλαγές γραμμής',
  refused: (cause) => `Δεν μπορώ να το σχεδιάσω: ${cause}.`,
  noGuesses: 'δεν υπάρχουν προσπάθειες. Γράψε τες στο `guesses` ή ανέβασε ένα αρχείο στο `file`',
  twoSources: 'δώσε είτε `guesses` είτε `file`, όχι και τα δύο',
  wordNotLetters: 'η λέξη πρέπει να έχει μόνο γράμματα',
  wordTooLong: (got, limit) => `η λέξη έχει ${got} γράμματα, ενώ το όριο είναι ${limit}`,
  tooManyGuesses: (guesses, limit) => `οι προσπάθειες είναι ${guesses}, ενώ το όριο είναι ${limit}`,
  guessNotLetters: (number) => `η ${number}η προσπάθεια έχει κάτι που δεν είναι γράμμα`,
  guessLength: (number, got, wanted) =>
    `η ${number}η προσπάθεια έχει ${letters(got)}, ενώ η λέξη έχει ${wanted}`,
  missingLetter: (letter) =>
    `η γραμματοσειρά μου δεν έχει το γράμμα ${letter}. Χρησιμοποίησε λατινικά, ελληνικά ή κυριλλικά γράμματα, ή απενεργοποίησε το \`letters\``,
  tooManyPixels: (width, height, millions) =>
    `η εικόνα θα έβγαινε ${width} επί ${height} pixel, ενώ το όριο είναι ${count(millions, 'εκατομμύριο', 'εκατομμύρια')} pixel. Μείωσε το \`size\` ή το \`spacing\``,
  fileTooLarge: (kilobytes) => `το αρχείο ξεπερνά τα ${kilobytes} KB`,
  fileUnavailable: 'η λήψη του αρχείου απέτυχε. Ανέβασέ το ξανά',
  fileNotText: 'αυτό δεν είναι αρχείο κειμένου. Αποθήκευσέ το ως απλό κείμενο (UTF-8)',
};
