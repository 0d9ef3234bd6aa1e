import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const historyImport: Translation['historyImport'] = {
  command: 'Lees de geschiedenis van een kanaal en neem de resultaten eruit over',
  button: 'Historie importeren',
  channelOption: 'Het kanaal dat ik moet lezen (standaard dit kanaal)',
  started: (channel) =>
    `Ik lees ${channel} door en laat hier zien hoe ver ik ben. Ik bewaar alleen de resultaten.`,
  alreadyRunning: (channel) => `Ik ben al bezig met ${channel}.`,
  notVisible: 'Je kunt alleen een kanaal importeren waarvan je de geschiedenis mag lezen.',
  needsIntent:
    'Ik kan geen berichten lezen: wie de bot host, moet de Message Content-intent aanzetten.',
  tally: (scanned, found) =>
    `${count(scanned, 'bericht', 'berichten')} gelezen, ${count(found, 'resultaat', 'resultaten')} gevonden`,
  ofGame: (game, results) => `${game}: ${count(results, 'resultaat', 'resultaten')}`,
  skipped: (results) =>
    `Niet meegeteld: ${count(results, 'resultaat', 'resultaten')} (dubbel, geschrapt, van een oude puzzel, of van een speler die zich heeft afgemeld, uitgesloten of onbekend is).`,
  reading: (channel, tally) => `⏳ Ik importeer ${channel}: tot nu toe ${tally}.`,
  done: (channel, tally) => `✅ De import van ${channel} is klaar: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ De import van ${channel} is gestopt, want ik kan het kanaal niet meer lezen: ${tally}. Wat ik heb gevonden, blijft bewaard.`,
};
