import type { Translation } from '../en/messages.ts';

export const together: Translation['together'] = {
  command: 'Speel samen met het kanaal: één bord, zes pogingen',
  title: (language) => `Samen Wordle · ${language}`,
  howTo: 'Druk op Raden, gebruik /wordle guess of beantwoord dit bericht.',
  howToWithoutChat: 'Druk op Raden of gebruik /wordle guess.',
  won: (name) => `${name} heeft het gevonden!`,
  played: (word) => `**${word}** staat op het gezamenlijke bord.`,
  refused: (reason) => `Samen Wordle: ${reason}`,
  takenAsRemark:
    'Dat leek een opmerking, dus het kost geen rij. Wil je het spelen, druk dan op Raden.',
  boardChanged:
    'Iemand was je voor en het bord is veranderd. Je poging telt niet, dus kijk nog eens goed.',
  notTwice: (seconds) =>
    `Jij had de vorige rij, dus deze is voor een ander. Je poging telt niet. Als niemand binnen ${seconds} seconden raadt, mag jij weer.`,
};
