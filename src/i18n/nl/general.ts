import type { Translation } from '../en/messages.ts';
import { list, plural } from './grammar.ts';

export const general: Translation['general'] = {
  locale: 'nl-NL',
  labelled: (label, value) => `${label}: ${value}`,
  andMore: (others) => `nog ${others}`,
  someone: 'Iemand',
  player: 'Speler',
  trouble: {
    failed: 'Er ging bij mij iets mis, dus misschien is dat niet opgeslagen. Probeer het nog eens.',
    flooded: 'Dat is wel veel tegelijk. Wacht tien seconden en probeer het nog eens.',
    slow: 'Ik kreeg het formulier niet op tijd open. Probeer het nog eens.',
    unknown: 'Die opdracht of knop ken ik niet. Met `/help` zie je wat ik kan.',
  },
  needsBot: (link) =>
    `Ik ben geen lid van deze server: mijn opdrachten zijn er wel, de bot niet. Een beheerder kan [me toevoegen](<${link}>). \`/wordle play\`, \`practice\`, \`grid\`, \`share\` en \`stats\` werken overal.`,
  needsServer: 'Dit is voor groepen, dus gebruik het op een server waar ik lid van ben.',
  needsManager: 'Daarvoor heb je de machtiging Server beheren nodig.',
  mayNotSend: 'Je mag in dit kanaal niet schrijven, dus je kunt hier niets starten.',
  lockedThread: 'Deze thread is vergrendeld, dus ik kan er niets plaatsen.',
  notInThread:
    'Ik kan dit kanaal niet zien. Is het een privéthread, vermeld me er dan één keer en probeer het opnieuw.',
  missingPermissions: (channel, names) =>
    `Ik mis in ${channel} de ${plural(names.length, 'machtiging', 'machtigingen')} ${list(names)}. Een beheerder van de server kan dat regelen.`,
  permissions: {
    ViewChannel: 'Kanaal bekijken',
    SendMessages: 'Berichten verzenden',
    SendMessagesInThreads: 'Berichten verzenden in threads',
    EmbedLinks: 'Links insluiten',
    AttachFiles: 'Bestanden bijvoegen',
    ReadMessageHistory: 'Berichtgeschiedenis lezen',
    Connect: 'Verbinden',
    AddReactions: 'Reacties toevoegen',
  },
  meaningButton: 'Betekenis',
  editButton: 'Aanpassen',
  draftGone: 'Ik heb niet meer wat je had getypt. Voer de opdracht opnieuw uit.',
  gameGone: 'Dat spel bestaat niet meer of is niet van jou.',
  offensive: 'Dat kan kwetsend zijn en mag niet op deze server. Kies iets anders.',
  switchToGreek:
    'Dit spel is in het Grieks, dus zet je toetsenbord op Grieks. Het kost je geen beurt.',
  otherAlphabet: 'Dit woord schrijf je in een ander alfabet. Het kost je geen beurt.',
};
