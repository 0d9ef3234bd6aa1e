import type { Messages } from '../en/index.ts';
import { count, list } from './grammar.ts';

export const share: Messages['share'] = {
  formTitle: 'Deel een resultaat',
  formLabel: 'Plak je resultaat',
  alt: (name, puzzle, score) => `${name}: ${puzzle}, ${score}.`,
  refusals: {
    'no-header': 'Ik zie daar geen resultaat. Er moet een regel in staan zoals `Wordle 1.501 4/6`.',
    quoted: 'Dat resultaat staat in een citaat, dus ik neem aan dat het van iemand anders is.',
    'not-daily':
      'Dat spel komt uit het archief of de onbeperkte modus. Alleen dagelijkse spellen tellen.',
    'other-game':
      'Dat spel ken ik niet. Ik lees resultaten van Wordle, Woordle, Woordle6, wordle.global in het Nederlands of Grieks, en van mijn eigen spellen.',
    'bad-score': 'De score moet 1/6 tot en met 6/6 zijn, of X/6.',
    'grid-width': 'Een van de rijen heeft te veel of te weinig blokjes voor dat spel.',
    'grid-rows': 'Het aantal rijen klopt niet met de score.',
    'grid-ending':
      'Het raster klopt niet met de score: alleen de laatste rij van een gewonnen spel is helemaal goed.',
  },
};

export const stats: Messages['stats'] = {
  played: 'Gespeeld',
  winRate: 'Gewonnen',
  currentStreak: 'Huidige reeks',
  bestStreak: 'Langste reeks',
  average: 'Gemiddeld',
  distribution: 'Pogingen',
  none: (name) =>
    `Ik kan geen resultaten van ${name} laten zien. De teller gaat lopen met \`/wordle play\` of een geplakt resultaat.`,
  noneInGame: (name, game) => `Ik kan voor ${game} geen resultaten van ${name} laten zien.`,
};

export const leaderboard: Messages['leaderboard'] = {
  periods: { today: 'Vandaag', week: 'Deze week', month: 'Deze maand', all: 'Sinds het begin' },
  daily: (total, played, average) =>
    `**${points(total)}** · ${played} gespeeld · gemiddeld ${average}`,
  hangman: (total, played, solved) =>
    `**${points(total)}** · ${count(played, 'ronde', 'rondes')} · ${solved} geraden`,
  dailyRule: (base) => `Win je, dan krijg je ${base} punten min het aantal pogingen.`,
  hangmanRule: ({ letter, solve, miss, survivingHost }) =>
    `Punten: ${letter} per onthulde letter, ${solve} voor de oplossing, ${miss} per misser, ${survivingHost} als niemand jouw woord raadt.`,
  empty: 'In deze periode heeft nog niemand gespeeld.',
  ownPlace: (name) => `De plek van ${name}`,
  unplaced: 'Geen spellen in deze periode.',
  page: (page, pages) => `Pagina ${page} van ${pages}.`,
  previous: 'Vorige',
  next: 'Volgende',
};

export const recap: Messages['recap'] = {
  title: 'De uitslag van gisteren',
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} met ${score}`,
  noWinner: (puzzle) => `${puzzle}: niemand heeft het geraden`,
  streak: (days) => `🔥 De reeks van de groep: ${count(days, 'dag', 'dagen')}.`,
  week: (game, names, total) =>
    `🏆 ${champions(names)} van vorige week in ${game}: ${list(names)} met ${points(total)}`,
  month: (game, names, total) =>
    `🏆 ${champions(names)} van vorige maand in ${game}: ${list(names)} met ${points(total)}`,
};

export const historyImport: Messages['historyImport'] = {
  started: (channel) =>
    `Ik lees ${channel} door en laat hier zien hoe ver ik ben. Ik bewaar alleen de resultaten.`,
  alreadyRunning: (channel) => `Ik ben al bezig met ${channel}.`,
  notVisible: 'Je kunt alleen een kanaal importeren waarvan je de geschiedenis mag lezen.',
  needsIntent:
    'Ik kan geen berichten lezen: wie de bot host, moet de Message Content-intent aanzetten.',
  tally: (scanned, found) =>
    `${count(scanned, 'bericht', 'berichten')} gelezen, ${count(found, 'resultaat', 'resultaten')} gevonden`,
  reading: (channel, tally) => `⏳ Ik importeer ${channel}: tot nu toe ${tally}.`,
  done: (channel, tally) => `✅ De import van ${channel} is klaar: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ De import van ${channel} is gestopt, want ik kan het kanaal niet meer lezen: ${tally}. Wat ik heb gevonden, blijft bewaard.`,
};

function points(amount: number): string {
  return count(amount, 'punt', 'punten');
}

function champions(names: readonly string[]): string {
  return names.length === 1 ? 'Kampioen' : 'Kampioenen';
}
