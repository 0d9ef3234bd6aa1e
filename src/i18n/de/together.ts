import type { Translation } from '../en/messages.ts';

export const together: Translation['together'] = {
  command: 'Teil dir ein Spielfeld und sechs Versuche mit dem Kanal',
  title: (language) => `Team-Wordle · ${language}`,
  howTo: 'Drück auf Raten, nutze /wordle guess oder antworte hierauf.',
  howToWithoutChat: 'Drück auf Raten oder nutze /wordle guess.',
  won: (name) => `${name} hat es gefunden!`,
  played: (word) => `**${word}** steht auf dem gemeinsamen Spielfeld.`,
  refused: (reason) => `Team-Wordle: ${reason}`,
  takenAsRemark:
    'Das sah nach einer Bemerkung aus und hat keine Zeile gekostet. Um es zu spielen, drück auf Raten.',
  boardChanged:
    'Jemand war schneller, und das Spielfeld hat sich geändert. Dein Versuch wurde nicht gespielt, schau also noch mal hin.',
  notTwice: (seconds) =>
    `Die letzte Zeile war deine, diese ist für jemand anderen. Dein Versuch wurde nicht gespielt. Nimmt sie in ${seconds} Sekunden niemand, gehört sie dir.`,
};
