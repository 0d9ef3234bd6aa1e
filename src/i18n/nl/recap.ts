import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const recap: Translation['recap'] = {
  title: 'De uitslag van gisteren',
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} met ${score}`,
  noWinner: (puzzle) => `${puzzle}: niemand heeft het geraden`,
  streak: (days) => `🔥 De reeks van de groep: ${count(days, 'dag', 'dagen')}.`,
  week: (game, names, score) =>
    `🏆 ${champions(names)} van vorige week in ${game}: ${list(names)} met ${score}`,
  month: (game, names, score) =>
    `🏆 ${champions(names)} van vorige maand in ${game}: ${list(names)} met ${score}`,
  podiumTitle: { week: 'Kampioenen van de week', month: 'Kampioenen van de maand' },
  word: (puzzle, word) => `🔤 Het woord van ${puzzle} was ${word}`,
  wordLater: (puzzle, when) => `🔤 Het woord van ${puzzle} verschijnt hier ${when}.`,
};

function champions(names: readonly string[]): string {
  return plural(names.length, 'Kampioen', 'Kampioenen');
}
