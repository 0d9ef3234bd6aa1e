import type { Messages } from '../en/index.ts';
import { count, letters } from './grammar.ts';

export const wordle: Messages['wordle'] = {
  practiceTitle: (language) => `Εξάσκηση · ${language}`,
  challengeTitle: (language) => `Πρόκληση · ${language}`,
  guessesLeft: (left) => `Έχεις ακόμα ${count(left, 'προσπάθεια', 'προσπάθειες')}.`,
  hardMode: 'Παίζεις στο δύσκολο επίπεδο.',
  won: (guesses) => `Τη βρήκες με την ${guesses}η προσπάθεια!`,
  lost: 'Οι προσπάθειες τελείωσαν.',
  answer: (word) => `Η λέξη ήταν **${word}**.`,
  streak: (days) => `Σερί: ${count(days, 'μέρα', 'μέρες')}.`,
  nextGame: (when) => `Επόμενο παιχνίδι ${when}.`,
  nextGameReady: 'Το σημερινό παιχνίδι σε περιμένει.',
  guessButton: 'Μάντεψε',
  hardOnButton: 'Παίξε στο δύσκολο',
  hardOffButton: 'Παίξε στο κανονικό',
  yesterdayButton: 'Τελείωσε το χθεσινό',
  shareButton: 'Μοιράσου το',
  playButton: 'Παίξε',
  againButton: 'Παίξε ξανά',
  formTitle: 'Η προσπάθειά σου',
  formLabel: (length) => `Μια λέξη με ${length} γράμματα`,
  hardTooLate: 'Το δύσκολο επίπεδο ενεργοποιείται μόνο πριν από την πρώτη προσπάθεια.',
  notFinished: 'Τελείωσε πρώτα το παιχνίδι.',
  gameOver: 'Αυτό το παιχνίδι έχει τελειώσει.',
  length: (got, wanted) => `Έγραψες ${letters(got)}, ενώ η λέξη έχει ${wanted}.`,
  notLetters: 'Χρησιμοποίησε μόνο γράμματα.',
  notInList: 'Αυτή η λέξη δεν υπάρχει στη λίστα.',
  alreadyTried: 'Αυτή η λέξη έχει ήδη δοκιμαστεί.',
  mustKeep: (place, letter) => `Το ${place}ο γράμμα πρέπει να είναι ${letter}.`,
  mustContain: (copies, letter) =>
    `Η λέξη σου πρέπει να περιέχει ${copies === 1 ? 'το' : `${copies} φορές το`} ${letter}.`,
};

export const together: Messages['together'] = {
  title: (language) => `Ομαδικό Wordle · ${language}`,
  howTo: 'Πάτα «Μάντεψε», γράψε /wordle guess ή απάντησε σε αυτό το μήνυμα.',
  howToWithoutChat: 'Πάτα «Μάντεψε» ή γράψε /wordle guess.',
  won: (name) => `Νίκη! Τη λύση βρήκε: ${name}.`,
  played: (word) => `Η λέξη **${word}** μπήκε στο ταμπλό.`,
  boardChanged:
    'Σε πρόλαβαν και το ταμπλό άλλαξε. Η προσπάθειά σου δεν μέτρησε, οπότε ρίξε άλλη μια ματιά.',
};

export const challenge: Messages['challenge'] = {
  formTitle: 'Προκάλεσε την παρέα',
  wordLabel: (min, max) => `Μια λέξη με ${min} έως ${max} γράμματα`,
  wordHint: 'Οι άλλοι θα τη δουν μόνο όταν τελειώσουν ή όταν λήξει η πρόκληση',
  badLength: (got, min, max) =>
    `Έγραψες ${letters(got)}, αλλά για μια πρόκληση χρειάζονται από ${min} έως ${max}.`,
  badLetters: 'Χρησιμοποίησε μόνο γράμματα: είτε όλα ελληνικά είτε όλα λατινικά (A–Z).',
  title: (name) => `Σας προκαλεί: ${name}`,
  invitation: (length, language) => `Βρες τη λέξη: ${length} γράμματα, ${language}.`,
  unlisted: 'Δεν υπάρχει στη λίστα λέξεων, οπότε μπορεί να είναι όνομα ή αργκό.',
  closes: (when) => `Λήγει ${when}.`,
  closed: 'Αυτή η πρόκληση έληξε.',
  scores: 'Σκορ',
  noTakers: 'Δεν έχει παίξει κανείς.',
  playing: 'παίζει ακόμα',
  unfinished: 'δεν τελείωσε',
  set: 'Η πρόκλησή σου είναι στο κανάλι. Λήγει σε μία μέρα.',
  ownWord: 'Εσύ έβαλες αυτή τη λέξη, οπότε δεν μπορείς να παίξεις.',
  closeButton: 'Κλείσιμο',
};

export const coach: Messages['coach'] = {
  button: 'Ανάλυση',
  title: 'Πώς τα πήγες',
  summary: (skill, luck) => `Τεχνική ${skill} · Τύχη ${luck}`,
  labels: { left: 'Πιθανές λέξεις', solver: 'Υπολογιστής', skill: 'Τεχνική', luck: 'Τύχη' },
  legend:
    'Τεχνική: πόσο καλά περιόρισε η προσπάθειά σου τις πιθανές λέξεις, σε σύγκριση με εκείνη του υπολογιστή. Τύχη: πόσο σε ευνόησαν τα χρώματα. Και οι δύο βαθμολογούνται από 0 έως 99.',
  step: ({ guess, before, after, best, skill, luck }) =>
    `${guess}: πιθανές λέξεις από ${before} σε ${after}, υπολογιστής ${best}, τεχνική ${skill}, τύχη ${luck}.`,
  nothingToAnalyse: 'Δεν υπάρχουν προσπάθειες για ανάλυση.',
};
