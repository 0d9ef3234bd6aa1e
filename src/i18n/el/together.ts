import type { Translation } from '../en/messages.ts';

export const together: Translation['together'] = {
  command: 'Παίξε μαζί με όλο το κανάλι: ένα ταμπλό, έξι προσπάθειες',
  title: (language) => `Ομαδικό Wordle · ${language}`,
  howTo: 'Πάτα «Μάντεψε», γράψε /wordle guess ή απάντησε σε αυτό το μήνυμα.',
  howToWithoutChat: 'Πάτα «Μάντεψε» ή γράψε /wordle guess.',
  won: (name) => `Νίκη! Τη λύση βρήκε: ${name}.`,
  played: (word) => `Η λέξη **${word}** μπήκε στο κοινό ταμπλό.`,
  refused: (reason) => `Ομαδικό Wordle: ${reason}`,
  takenAsRemark: 'Αυτό έμοιαζε με σχόλιο, οπότε δεν μέτρησε. Για να το παίξεις, πάτα «Μάντεψε».',
  boardChanged:
    'Σε πρόλαβαν και το ταμπλό άλλαξε. Η προσπάθειά σου δεν μέτρησε, οπότε ρίξε άλλη μια ματιά.',
  notTwice: (seconds) =>
    `Η προηγούμενη σειρά ήταν δική σου, οπότε τώρα παίζει κάποιος άλλος. Η προσπάθειά σου δεν μέτρησε. Αν δεν παίξει κανείς σε ${seconds} δευτερόλεπτα, ξαναπαίζεις.`,
};
