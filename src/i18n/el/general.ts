import type { Messages } from '../en/index.ts';
import { list } from './grammar.ts';

export const general: Messages['general'] = {
  locale: 'el-GR',
  andMore: (others) => `${others} ακόμα`,
  someone: 'Κάποιο μέλος',
  player: 'Μέλος',
  trouble: {
    failed: 'Κάτι πήγε στραβά από τη μεριά μου και ίσως αυτό να μην αποθηκεύτηκε. Δοκίμασε ξανά.',
    flooded: 'Πολλά μαζεμένα! Περίμενε δέκα δευτερόλεπτα και δοκίμασε ξανά.',
    slow: 'Δεν πρόλαβα να ανοίξω τη φόρμα. Δοκίμασε ξανά.',
    unknown: 'Δεν ξέρω αυτή την εντολή ή αυτό το κουμπί. Δες τι μπορώ να κάνω με το `/help`.',
  },
  needsBot:
    'Για να γίνει αυτό, πρέπει να είμαι μέλος του διακομιστή. Οι διαχειριστές μπορούν να με προσθέσουν από το προφίλ μου. Τα `/wordle play`, `practice`, `grid`, `share` και `stats` δουλεύουν παντού.',
  needsServer: 'Αυτό θέλει παρέα, οπότε δοκίμασέ το σε έναν διακομιστή όπου είμαι μέλος.',
  needsManager: 'Για να το κάνεις αυτό, χρειάζεσαι το δικαίωμα «Διαχείριση διακομιστή».',
  missingPermissions: (channel, names) =>
    `Στο ${channel} μου ${names.length === 1 ? 'λείπει το δικαίωμα' : 'λείπουν τα δικαιώματα'} ${list(names.map((name) => `«${name}»`))}. Οι διαχειριστές μπορούν να το διορθώσουν.`,
  permissions: {
    ViewChannel: 'Προβολή καναλιού',
    SendMessages: 'Αποστολή μηνυμάτων',
    SendMessagesInThreads: 'Αποστολή μηνυμάτων σε νήματα',
    EmbedLinks: 'Ενσωμάτωση συνδέσμων',
    AttachFiles: 'Επισύναψη αρχείων',
    ReadMessageHistory: 'Ανάγνωση ιστορικού μηνυμάτων',
    AddReactions: 'Προσθήκη αντιδράσεων',
  },
  gameGone: 'Αυτό το παιχνίδι δεν υπάρχει πια ή δεν είναι δικό σου.',
  offensive: 'Αυτό ίσως είναι προσβλητικό και ο διακομιστής δεν το επιτρέπει. Διάλεξε κάτι άλλο.',
  switchToGreek:
    'Η λέξη είναι ελληνική, οπότε γύρισε το πληκτρολόγιο στα ελληνικά. Δεν έχασες προσπάθεια.',
  otherAlphabet: 'Η λέξη γράφεται με άλλο αλφάβητο. Δεν έχασες προσπάθεια.',
};

export const help: Messages['help'] = {
  title: 'Wordhall',
  sections: [
    {
      name: 'Η λέξη της ημέρας',
      value:
        '`/wordle play`: βρες μια λέξη πέντε γραμμάτων σε έξι προσπάθειες. 🟩 σωστή θέση, 🟨 αλλού στη λέξη, ⬛ δεν υπάρχει.\n`/wordle practice`: παίξε όσες φορές θέλεις.',
    },
    {
      name: 'Με την παρέα',
      value:
        '`/hangman start`: γράψτε γράμματα στο chat. Στα δέκα λάθη χάνετε.\n`/hangman host`: οι άλλοι μαντεύουν τη λέξη σου.\n`/wordle together`: ένα ταμπλό για όλους.\n`/wordle challenge`: βάλε μια λέξη για μία μέρα.',
    },
    {
      name: 'Σκορ και εικόνες',
      value:
        'Επικόλλησε ένα αποτέλεσμα από το Wordle ή το Woordle και θα μετρήσει.\n`/wordle leaderboard`, `/wordle stats`, `/hangman leaderboard`\nΤα `/wordle share` και `/wordle grid` κάνουν ένα παιχνίδι εικόνα.',
    },
    {
      name: 'Στα μέτρα σου',
      value:
        '`/settings`: γλώσσα, ζώνη ώρας, χρώματα για άτομα με αχρωματοψία.\n`/setup` και `/import` για διαχειριστές. `/privacy` για τα δεδομένα σου.',
    },
  ],
};
