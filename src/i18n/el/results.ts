import type { Messages } from '../en/index.ts';
import { count, list } from './grammar.ts';

export const share: Messages['share'] = {
  formTitle: 'Μοιράσου ένα αποτέλεσμα',
  formLabel: 'Επικόλλησε το αποτέλεσμά σου',
  alt: (name, puzzle, score) => `${name}: ${puzzle}, ${score}.`,
  refusals: {
    'no-header': 'Δεν βλέπω κάποιο αποτέλεσμα. Χρειάζεται μια γραμμή όπως `Wordle 1.501 4/6`.',
    quoted: 'Το αποτέλεσμα είναι μέσα σε παράθεση, οπότε υποθέτω ότι δεν είναι δικό σου.',
    'not-daily':
      'Αυτό είναι από το αρχείο ή από ελεύθερο παιχνίδι. Μετράνε μόνο τα καθημερινά παιχνίδια.',
    'other-game':
      'Δεν το ξέρω αυτό το παιχνίδι. Διαβάζω αποτελέσματα από Wordle, Woordle, Woordle6, wordle.global στα ολλανδικά ή στα ελληνικά, και από τα δικά μου παιχνίδια.',
    'bad-score': 'Το σκορ πρέπει να είναι από 1/6 έως 6/6, ή X/6.',
    'grid-width': 'Μια σειρά του πλέγματος έχει λάθος αριθμό τετραγώνων για αυτό το παιχνίδι.',
    'grid-rows': 'Ο αριθμός των σειρών δεν ταιριάζει με το σκορ.',
    'grid-ending':
      'Το πλέγμα δεν ταιριάζει με το σκορ: ολόσωστη είναι μόνο η τελευταία σειρά μιας νίκης.',
  },
};

export const stats: Messages['stats'] = {
  played: 'Παιχνίδια',
  winRate: 'Ποσοστό νικών',
  currentStreak: 'Τρέχον σερί',
  bestStreak: 'Καλύτερο σερί',
  average: 'Μέσος όρος',
  distribution: 'Προσπάθειες',
  none: (name) =>
    `${name}: δεν έχω αποτελέσματα να δείξω. Το μέτρημα ξεκινά με το \`/wordle play\` ή με ένα επικολλημένο αποτέλεσμα.`,
  noneInGame: (name, game) => `${name}: δεν έχω αποτελέσματα να δείξω για το ${game}.`,
};

export const leaderboard: Messages['leaderboard'] = {
  periods: {
    today: 'Σήμερα',
    week: 'Αυτή την εβδομάδα',
    month: 'Αυτόν τον μήνα',
    all: 'Όλων των εποχών',
  },
  daily: (points, played, average) =>
    `**${count(points, 'πόντος', 'πόντοι')}** · ${count(played, 'παιχνίδι', 'παιχνίδια')} · μ.ό. ${average}`,
  hangman: (points, played, solved) =>
    `**${count(points, 'πόντος', 'πόντοι')}** · ${count(played, 'γύρος', 'γύροι')} · ${count(solved, 'λύση', 'λύσεις')}`,
  dailyRule: (base) => `Κάθε νίκη δίνει ${base} πόντους μείον τις προσπάθειες που χρειάστηκαν.`,
  hangmanRule: ({ letter, solve, miss, survivingHost }) =>
    `Πόντοι: ${letter} για κάθε γράμμα που φανερώνεις, ${solve} για τη λύση, ${miss} για κάθε λάθος, ${survivingHost} αν δεν βρει κανείς τη λέξη σου.`,
  empty: 'Δεν έχει παίξει κανείς αυτή την περίοδο.',
  ownPlace: (name) => `Θέση για ${name}`,
  unplaced: 'Κανένα παιχνίδι αυτή την περίοδο.',
  page: (page, pages) => `Σελίδα ${page} από ${pages}.`,
  previous: 'Προηγούμενη',
  next: 'Επόμενη',
};

export const recap: Messages['recap'] = {
  title: 'Τα χθεσινά αποτελέσματα',
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} με ${score}`,
  noWinner: (puzzle) => `${puzzle}: δεν το βρήκε κανείς`,
  streak: (days) => `🔥 Το σερί της παρέας: ${count(days, 'μέρα', 'μέρες')}.`,
  week: (game, names, points) =>
    `🏆 Στην κορυφή του ${game} την περασμένη εβδομάδα: ${list(names)} με ${count(points, 'πόντο', 'πόντους')}`,
  month: (game, names, points) =>
    `🏆 Στην κορυφή του ${game} τον περασμένο μήνα: ${list(names)} με ${count(points, 'πόντο', 'πόντους')}`,
};

export const historyImport: Messages['historyImport'] = {
  started: (channel) =>
    `Διαβάζω το ${channel} και θα δείχνω εδώ την πρόοδο. Κρατάω μόνο τα αποτελέσματα.`,
  alreadyRunning: (channel) => `Διαβάζω ήδη το ${channel}.`,
  notVisible: 'Για να κάνεις εισαγωγή από ένα κανάλι, πρέπει να έχεις πρόσβαση στο ιστορικό του.',
  needsIntent:
    'Δεν μπορώ να διαβάσω μηνύματα: όποιος φιλοξενεί το bot πρέπει να ενεργοποιήσει το Message Content intent.',
  tally: (scanned, found) =>
    `διάβασα ${count(scanned, 'μήνυμα', 'μηνύματα')} και βρήκα ${count(found, 'αποτέλεσμα', 'αποτελέσματα')}`,
  reading: (channel, tally) => `⏳ Εισαγωγή από το ${channel}: μέχρι τώρα ${tally}.`,
  done: (channel, tally) => `✅ Η εισαγωγή από το ${channel} ολοκληρώθηκε: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ Η εισαγωγή από το ${channel} σταμάτησε, γιατί δεν έχω πια πρόσβαση. Ως τότε ${tally}. Ό,τι βρήκα αποθηκεύτηκε.`,
};
