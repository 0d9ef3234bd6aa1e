import type { Translation } from '../en/messages.ts';

export const help: Translation['help'] = {
  command: 'Zo werken de spellen',
  playButton: 'Woord van de dag',
  pastResults:
    'De resultaten van de laatste twee dagen tellen al mee. Een beheerder kan de oudere importeren.',
  greeting:
    'Hoi, ik ben Wordhall!\n🟩 Elke dag is er een nieuw woord te raden.\n🎈 Ik leid galgje: iedereen typt letters in de chat.\n🏆 Plak je resultaat van Wordle, Woordle of een ander dagelijks spel, en ik houd de stand bij.\n`/help` toont de rest.',
  legend: {
    normal: '🟩 op de goede plek, 🟨 elders in het woord, ⬛ zit er niet in',
    contrast: '🟧 op de goede plek, 🟦 elders in het woord, ⬛ zit er niet in',
    shapes: '● op de goede plek, ▲ elders in het woord, ✖ zit er niet in',
  },
  sections: {
    daily: {
      name: 'Het woord van de dag',
      value: '`/wordle play`: vijf letters, zes pogingen\n`/wordle practice`, `/wordle coach`',
    },
    channel: {
      name: 'Met het hele kanaal',
      value:
        '`/hangman start`: typ letters in de chat\n`/hangman host`: zij raden jouw woord\n`/wordle race`, `together`, `challenge`',
    },
    results: {
      name: 'Resultaten en afbeeldingen',
      value:
        'Plak je resultaat van Wordle, Woordle of een ander dagelijks spel en het telt mee.\n`/wordle today`, `/wordle leaderboard`, `/wordle stats`, `/wordle versus`, `/wordle share`, `/wordle grid`',
    },
    own: {
      name: 'Zoals jij het wilt',
      value: '`/settings`, `/privacy`. Voor beheerders: `/setup`, `/import`, `/results`, `/words`',
    },
  },
};
