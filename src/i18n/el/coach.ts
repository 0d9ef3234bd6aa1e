import type { Translation } from '../en/messages.ts';
import { list, plural } from './grammar.ts';

export const coach: Translation['coach'] = {
  command: 'Ανάλυση οποιασδήποτε παρτίδας Wordle, ακόμα κι αν την έπαιξες αλλού',
  button: 'Ανάλυση',
  title: 'Πώς τα πήγες',
  summary: (skill, luck) => `Τεχνική ${skill} · Τύχη ${luck}`,
  labels: { left: 'Μένουν', skill: 'Τεχνική', luck: 'Τύχη' },
  legend:
    'Η τεχνική δείχνει πόσο καλή ήταν η προσπάθεια και η τύχη πόσο σε ευνόησαν τα χρώματα, από 0 έως 99.',
  verdicts: {
    onlyWord: (_best) => 'Δεν είχε μείνει άλλη γνωστή λέξη.',
    lastChance: (_best) =>
      'Στην τελευταία προσπάθεια κερδίζει μόνο λέξη που ταιριάζει, και καλύτερη δεν υπήρχε.',
    best: (_best) => 'Καλύτερα δεν γινόταν.',
    bestProbe: (_best) => 'Δεν μπορούσε να κερδίσει, αλλά καλύτερη επιλογή δεν υπήρχε.',
    luckyWin: (best) => `Το ρίσκο απέδωσε· εγώ θα δοκίμαζα τη λέξη ${best}.`,
    couldNotWin: (best) =>
      `Στην τελευταία προσπάθεια κερδίζει μόνο λέξη που ταιριάζει, όπως η λέξη ${best}.`,
    wasted: (best) =>
      `Δεν μπορούσε να κερδίσει και δεν απέκλεισε τίποτα. Καλύτερη επιλογή: ${best}.`,
    fairTry: (best) => `Καλή ιδέα που ταίριαζε σε όλα, αν και η λέξη ${best} ήταν πιθανότερη.`,
    longShot: (best) => `Ταίριαζε, αλλά η λέξη ${best} ήταν πολύ πιθανότερη.`,
    good: (best) => `Καλή προσπάθεια· η λέξη ${best} ήταν λίγο καλύτερη.`,
    noChance: (best) => `Δεν μπορούσε να κερδίσει, ενώ η λέξη ${best} μπορούσε.`,
    luckyMarks: (best) =>
      `Αυτή τη φορά απέδωσε, αλλά η λέξη ${best} συνήθως αποκλείει περισσότερες.`,
    slower: (best) => `Από εδώ η λέξη ${best} συνήθως κερδίζει πιο γρήγορα.`,
    toldLess: (best) => `Με τη λέξη ${best} θα μάθαινες περισσότερα.`,
  },
  solved: 'Το βρήκες!',
  wordsLeft: (words) => `${plural(words.length, 'Έμεινε', 'Έμειναν')}: ${list(words)}.`,
  manyLeft: (amount) => `Έμειναν ${amount} λέξεις.`,
  stepAlt: (guess, left, skill, luck) =>
    `${guess}: πιθανές λέξεις ${left}, τεχνική ${skill}, τύχη ${luck}.`,
  nothingToAnalyse: 'Δεν υπάρχουν προσπάθειες για ανάλυση.',
  formTitle: 'Ανάλυση παρτίδας',
  answerLabel: 'Η απάντηση',
  guessesLabel: 'Οι προσπάθειές σου, με τη σειρά',
  guessesHint: 'Με κενά ανάμεσα ή μία σε κάθε γραμμή. Γράψε και αυτήν που κέρδισε.',
  languageLabel: 'Γλώσσα της λέξης',
  modeLabel: 'Δυσκολία',
  modes: { normal: 'Κανονική', hard: 'Δύσκολη' },
  answerLength: (fewest, most) =>
    `Η απάντηση πρέπει να είναι μία λέξη με ${fewest} έως ${most} γράμματα.`,
  unknownAnswer: (language) =>
    `Η απάντηση δεν είναι στη λίστα λέξεών μου (${language}). Έλεγξε την ορθογραφία και τη γλώσσα.`,
  tooManyGuesses: (most) => `Μια παρτίδα έχει το πολύ ${most} προσπάθειες.`,
  afterWin: (place) =>
    `Η προσπάθεια ${place} είναι η απάντηση, οπότε δεν μπορεί να ακολουθεί άλλη.`,
  badGuess: (place, reason) => `Προσπάθεια ${place}: ${reason}`,
};
