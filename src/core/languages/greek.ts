import { language } from './definition.ts';

export const greek = language({
  name: 'Ελληνικά',
  locales: ['el'],
  alphabet: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  keyboard: ['ΕΡΤΥΘΙΟΠ', 'ΑΣΔΦΓΗΞΚΛ', 'ΖΧΨΩΒΝΜ'],
  wiktionary: 'https://el.wiktionary.org/wiki/',
  remarks: `αμάν βοήθεια γεια δύσκολο έλα εντάξει εύκολο ευχαριστώ καλό κρίμα μπράβο ναι οκ όχι
    σωστά σχεδόν τέλεια ωραία ωραίο ωχ`,
  laughs: /^(?:(?:ΧΑ){2,}Χ?|ΧΜ+)$/,
  fillers: 'είναι η ίσως λέξη μήπως νομίζω',
  and: 'και',
  endings: 'ς',
  wordHeadings: 'λέξη λέξεις φράση τίτλος',
  hintHeadings: 'βοήθεια υπόδειξη στοιχείο περιγραφή ορισμός μετάφραση',
});
