import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const historyImport: Translation['historyImport'] = {
  command: 'Κατάγραψε τα αποτελέσματα που υπάρχουν στο ιστορικό ενός καναλιού',
  button: 'Εισαγωγή ιστορικού',
  channelOption: 'Ποιο κανάλι να διαβάσω (προεπιλογή: αυτό εδώ)',
  started: (channel) =>
    `Διαβάζω το ${channel} και θα δείχνω εδώ την πρόοδο. Κρατάω μόνο τα αποτελέσματα.`,
  alreadyRunning: (channel) => `Διαβάζω ήδη το ${channel}.`,
  notVisible: 'Για να κάνεις εισαγωγή από ένα κανάλι, πρέπει να έχεις πρόσβαση στο ιστορικό του.',
  needsIntent:
    'Δεν μπορώ να διαβάσω μηνύματα: όποιος φιλοξενεί το bot πρέπει να ενεργοποιήσει το Message Content intent.',
  tally: (scanned, found) =>
    `διάβασα ${count(scanned, 'μήνυμα', 'μηνύματα')} και βρήκα ${count(found, 'αποτέλεσμα', 'αποτελέσματα')}`,
  ofGame: (game, results) => `${game}: ${count(results, 'αποτέλεσμα', 'αποτελέσματα')}`,
  skipped: (results) =>
    `Δεν μέτρησα ${count(results, 'αποτέλεσμα', 'αποτελέσματα')} (διπλά, ακυρωμένα, παλιών γρίφων, ή παικτών που έχουν εξαιρεθεί, αποκλειστεί ή δεν βρέθηκαν).`,
  reading: (channel, tally) => `⏳ Εισαγωγή από το ${channel}: μέχρι τώρα ${tally}.`,
  done: (channel, tally) => `✅ Η εισαγωγή από το ${channel} ολοκληρώθηκε: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ Η εισαγωγή από το ${channel} σταμάτησε, γιατί δεν έχω πια πρόσβαση. Ως τότε ${tally}. Ό,τι βρήκα αποθηκεύτηκε.`,
};
