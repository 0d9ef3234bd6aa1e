import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const historyImport: Translation['historyImport'] = {
  command: 'Lies den Verlauf eines Kanals und erfasse die Ergebnisse darin',
  button: 'Verlauf importieren',
  channelOption: 'Der Kanal, den ich lesen soll (Standard: dieser)',
  started: (channel) =>
    `Ich lese ${channel} und zeige hier den Fortschritt. Gespeichert werden nur Ergebnisse.`,
  alreadyRunning: (channel) => `Ich lese ${channel} schon.`,
  notVisible: 'Du kannst nur Kanäle importieren, deren Verlauf du lesen darfst.',
  needsIntent:
    'Ich kann keine Nachrichten lesen: Wer den Bot betreibt, muss den Message Content Intent einschalten.',
  tally: (scanned, found) =>
    `${count(scanned, 'Nachricht', 'Nachrichten')} gelesen, ${results(found)} gefunden`,
  ofGame: (game, amount) => `${game}: ${results(amount)}`,
  skipped: (amount) =>
    `Nicht gezählt: ${results(amount)} (doppelt, gestrichen, von einem alten Rätsel oder von einer Person, die die Erfassung ablehnt, ausgeschlossen oder unbekannt ist).`,
  reading: (channel, tally) => `⏳ Import von ${channel}: bisher ${tally}.`,
  done: (channel, tally) => `✅ Import von ${channel} fertig: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ Import von ${channel} gestoppt, weil ich dort nicht mehr lesen kann: ${tally}. Das Gefundene bleibt.`,
};
