import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

const words = (amount: number): string => count(amount, 'λέξη', 'λέξεις');
const lists = (amount: number): string => count(amount, 'λίστα', 'λίστες');

export const wordLists: Translation['wordLists'] = {
  addCommand: 'Φτιάξε μια λίστα με δικές σου λέξεις ή πρόσθεσε λέξεις σε μία',
  addNameOption: 'Ένα νέο όνομα ή η λίστα που θέλεις να συμπληρώσεις',
  fileOption: 'Αρχείο κειμένου, CSV, Excel, JSON ή Anki. Χωρίς αρχείο, πληκτρολογείς τις λέξεις',
  languageOption:
    'Ορίζει τι είναι γράμμα, όπως το Ñ ή το Ä. Χωρίς αυτήν, ισχύει η γλώσσα του διακομιστή',
  showCommand: 'Δες τις λίστες του διακομιστή ή πάρε μία ως αρχείο',
  showNameOption: 'Η λίστα που θέλεις ως αρχείο CSV',
  removeCommand: 'Διάγραψε μια λίστα λέξεων του διακομιστή',
  removeNameOption: 'Η λίστα που θα διαγραφεί',

  formTitle: 'Προσθήκη λέξεων',
  nameLabel: 'Όνομα της λίστας',
  wordsLabel: 'Λέξεις ή φράσεις, μία ανά γραμμή',
  wordsHint: 'Κάθε λέξη μπορεί να έχει μια βοήθεια, έτσι: γάτα - Νιαουρίζει',

  preview: (size, name) =>
    `Είναι σωστό; Η **Αποθήκευση** προσθέτει ${words(size)} στη λίστα **${name}**.`,
  nothingToSave: 'Έτσι δεν προκύπτει καμία λέξη για παιχνίδι. Δοκίμασε άλλη επιλογή παρακάτω.',
  headerShown: (headings) => `-# Παραλείπεται ως επικεφαλίδα: ${headings}`,
  wouldRefuse: (lines) => `Θα αφήσω έξω ${count(lines, 'γραμμή', 'γραμμές')}:`,
  suggested: (language) =>
    `Τα γράμματα δείχνουν ${language}. Έλεγξε τη γλώσσα, γιατί ορίζει τι είναι γράμμα.`,
  sheet: (name) => `Φύλλο: ${name}`,
  separator: (name) => `Διαχωριστικό: ${name}`,
  separators: {
    tab: 'στηλοθέτης (tab)',
    bar: 'κάθετη γραμμή |',
    equals: 'ίσον = ή βέλος →',
    dash: 'παύλα –',
    semicolon: 'ερωτηματικό ;',
    colon: 'άνω και κάτω τελεία :',
    comma: 'κόμμα ,',
    brackets: 'βοήθεια σε (παρένθεση)',
    slash: 'κάθετος /',
    gap: 'πολλά κενά',
    symbol: 'άλλο σύμβολο, όπως ~',
    'first-space': 'πρώτο κενό',
    hyphen: 'ενωτικό -',
    space: 'κάθε κενό',
    'next-line': 'βοήθεια στην επόμενη γραμμή',
    none: 'κανένα',
  },
  wordColumn: (cells) => `Λέξεις: ${cells}`,
  allColumns: 'Λέξεις: όλες οι στήλες',
  hintColumn: (cells) => `Βοήθειες: ${cells}`,
  noHints: 'Χωρίς βοήθειες',
  language: (name) => `Γλώσσα: ${name}`,
  save: 'Αποθήκευση',
  skipFirstRow: 'Χωρίς γραμμή 1',
  playFirstRow: 'Με γραμμή 1',
  edit: 'Αλλαγή',
  previewGone: 'Η προεπισκόπηση έληξε. Δώσε ξανά `/words add`.',

  taken: (taken, hints, name, size) =>
    `Πήρα ${words(taken)}${hints > 0 ? `, ${hints} με βοήθεια` : ''}. Η λίστα **${name}** έχει τώρα ${words(size)}.`,
  howToPlay: (name) => `Για να παίξεις, δώσε \`/hangman start\` και διάλεξε ${name} στο \`list\`.`,
  playedIn: (language) => `-# Γλώσσα της λίστας: ${language}.`,
  headerSkipped: (line) =>
    `-# Η γραμμή ${line} διαβάστηκε ως επικεφαλίδα και κρατήθηκαν οι λέξεις κάτω από αυτήν.`,
  noneTaken: 'Δεν πήρα καμία λέξη.',
  refused: (lines) => `Δεν δέχτηκα ${count(lines, 'γραμμή', 'γραμμές')}:`,
  refusedLine: (line, word, cause) => `Γραμμή ${line}, «${word}»: ${cause}`,
  restInFile: 'Το αρχείο τις αναφέρει όλες.',
  refusedFile: 'Όλες οι γραμμές που απορρίφθηκαν, με την αιτία',
  offensive: 'Η λέξη ή η βοήθεια μπορεί να προσβάλει, και ο διακομιστής δεν το επιτρέπει.',
  repeated: (line) => `Υπάρχει ήδη στη γραμμή ${line}.`,

  badName: 'Δώσε στη λίστα ένα όνομα με γράμμα ή ψηφίο.',
  empty: 'Δεν βρήκα λέξεις. Βάλε μία λέξη ή φράση σε κάθε γραμμή.',
  tooManyLists: (max) =>
    `Ένας διακομιστής μπορεί να έχει ${lists(max)}. Συμπλήρωσε κάποια ή διάγραψε μία με \`/words remove\`.`,
  tooManyEntries: (max) =>
    `Μια λίστα χωράει ${words(max)}, οπότε δεν προστέθηκε τίποτα. Μοίρασέ τες σε περισσότερες λίστες.`,
  fileTooLarge: (megabytes) => `Το αρχείο ξεπερνά τα ${megabytes} MB.`,
  fileUnavailable: 'Δεν μπόρεσα να κατεβάσω το αρχείο. Επισύναψέ το ξανά.',
  fileNotWorkbook:
    'Δεν μπορώ να διαβάσω αυτό το βιβλίο εργασίας. Αποθήκευσέ το ως .xlsx χωρίς κωδικό ή ως «CSV UTF-8».',
  unpacksTooLarge: (megabytes) =>
    `Αποσυμπιεσμένο, το αρχείο ξεπερνά τα ${megabytes} MB. Αποθήκευσε μόνο το φύλλο με τις λέξεις, ως «CSV UTF-8».`,
  fileNotText:
    'Το αρχείο δεν είναι βιβλίο εργασίας ούτε κείμενο UTF-8 ή UTF-16. Στο Excel αποθήκευσέ το ως .xlsx ή «CSV UTF-8», και στο Σημειωματάριο διάλεξε κωδικοποίηση UTF-8.',

  title: 'Οι λίστες λέξεων του διακομιστή',
  none: 'Δεν υπάρχουν ακόμη λίστες. Φτιάξε μία με `/words add`.',
  listLine: (name, size, language) => `**${name}**: ${words(size)}, ${language}`,
  limits: (most, size) => `Έως ${lists(most)} με ${words(size)} η καθεμία`,
  listFile: (name) => `Οι λέξεις και οι βοήθειες της λίστας ${name}`,
  unknown: (name) => `Δεν υπάρχει λίστα με όνομα ${name}. Με \`/words show\` τις βλέπεις όλες.`,
  removed: (name) =>
    `Η λίστα **${name}** διαγράφηκε. Για να την επαναφέρεις, αποθήκευσε αυτό το αρχείο και δώσ’ το στην \`/words add\`.`,
};
