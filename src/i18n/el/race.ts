import type { Translation } from '../en/messages.ts';
import { count, list } from './grammar.ts';

export const race: Translation['race'] = {
  command: 'Αγώνας για όλο το κανάλι: ίδιες λέξεις, ο καθένας στο δικό του ταμπλό',
  roundsOption: (usual) => `Πόσες λέξεις (προεπιλογή: ${usual})`,
  secondsOption: (usual) => `Δευτερόλεπτα για κάθε λέξη (προεπιλογή: ${usual})`,

  title: 'Αγώνας Wordle',
  opened: 'Είσαι μέσα. Πάτα «Έναρξη» όταν μπουν και οι άλλοι.',
  terms: (words, time) => `${count(words, 'λέξη', 'λέξεις')}, ${time} ανά λέξη`,
  howTo: 'Όλοι έχουν την ίδια λέξη. Κερδίζουν οι λιγότερες προσπάθειες και μετά η ταχύτητα.',
  startsWhen: (name, when) =>
    `Την έναρξη δίνει: ${name}. Αλλιώς, με δύο παίκτες και πάνω, ο αγώνας ξεκινά ${when}.`,
  firstWord: (when) => `Ετοιμαστείτε! Η πρώτη λέξη έρχεται ${when}.`,
  nobodyJoined: 'Δεν μπήκε κανείς, οπότε ο αγώνας δεν ξεκίνησε.',
  lobbyClosed: 'Αυτός ο αγώνας έχει ήδη ξεκινήσει ή ακυρώθηκε.',
  notYoursToStart: 'Τον αγώνα μπορούν να τον ξεκινήσουν μόνο οι συντονιστές και όποιος τον άνοιξε.',

  joined: (word) => `Παίζεις από τη λέξη ${word}. Θα εμφανιστεί παρακάτω.`,
  alreadyIn: 'Είσαι ήδη στον αγώνα. Πάτα «Μάντεψε» στο ταμπλό του ή γράψε `/wordle guess`.',
  tooLate: 'Αυτή είναι η τελευταία λέξη, οπότε δεν προλαβαίνεις. Πάτα «Ρεβάνς» όταν τελειώσει.',
  notYet: 'Η επόμενη λέξη σου στον αγώνα δεν ήρθε ακόμα, οπότε η προσπάθεια δεν μέτρησε.',
  over: 'Αυτός ο αγώνας τελείωσε.',

  wordTitle: (word, words) => `Λέξη ${word} από ${words}`,
  solvedBy: (solved, players) => `Τη βρήκαν: ${solved} από ${players}`,
  endsWhen: (when) => `Ο χρόνος λήγει ${when}.`,
  waitForOthers: (when) => `Το σκορ θα βγει όταν τελειώσουν όλοι ή ${when}.`,
  othersStillPlay: 'Οι άλλοι παίζουν ακόμα αυτή τη λέξη. Η επόμενη θα εμφανιστεί παρακάτω.',
  wordOver: 'Αυτή η λέξη του αγώνα τελείωσε.',

  best: (name, score) => `Καλύτερη επίδοση: ${name}, ${score}`,
  unsolved: 'Δεν τη βρήκε κανείς.',
  nextWord: (when) => `Επόμενη λέξη ${when}.`,
  stopped: 'Ο αγώνας διακόπηκε.',
  stoppedBy: (name) => `Τον αγώνα σταμάτησε: ${name}.`,
  abandoned: 'Κανείς δεν έπαιξε αυτή τη λέξη, οπότε ο αγώνας έληξε.',
  won: (names) => `Νίκη στον αγώνα: ${list(names)}!`,
  noWinner: 'Κανείς δεν πήρε πόντους.',
  summary: (words, players) =>
    `${count(words, 'λέξη', 'λέξεις')}, ${count(players, 'παίκτης', 'παίκτες')}`,

  yourPlace: (place, players, points) => `Η θέση σου: **${place}** από ${players} · ${points}`,
  noPoints: 'Δεν έχεις πόντους σε αυτόν τον αγώνα.',
  gained: (points, place) => `+${points} (θέση ${place})`,
  analyseNote: 'Πάτα μια λέξη για να δεις την ανάλυση των προσπαθειών σου.',

  joinButton: 'Συμμετοχή',
  startButton: 'Έναρξη',
  stopButton: 'Διακοπή',
  nextWordButton: 'Επόμενη λέξη',
  myScoreButton: 'Το σκορ μου',
  rematchButton: 'Ρεβάνς',
  againButton: 'Νέος αγώνας',
  reviewButton: 'Ανασκόπηση',

  alt: {
    timeLeft: (time) => `απομένουν ${time}`,
    playing: (name, guesses) => `${name}, ${count(guesses, 'προσπάθεια', 'προσπάθειες')} ως τώρα`,
  },
};
