import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const teach: Translation['teach'] = {
  menu: 'Spiel erfassen',
  thisPaste: 'Aus diesem Post lese ich:',
  others: (pastes) => `Ich habe ${count(pastes, 'ähnlichen Post', 'ähnliche Posts')} gefunden:`,
  notRead: 'nicht gelesen',
  lowerWins: 'Der niedrigste Wert gewinnt.',
  higherWins: 'Der höchste Wert gewinnt.',
  puzzleBy: {
    number: 'Rätsel erkenne ich an ihrer Nummer.',
    date: 'Rätsel erkenne ich an ihrem Datum.',
    posting: 'Ein Ergebnis zählt für den Tag, an dem es gepostet wird.',
  },
  newForm: (game) => `Speichern fügt dieses Ergebnisformat zu **${game}** hinzu.`,
  check: 'Falscher Wert? Wähl unten den richtigen.',
  places: {
    count: (emoji) => `die Anzahl der ${emoji}`,
    place: (emoji) => `die Position von ${emoji}`,
    rows: (emoji) => `die Zeilen bis zu einer voller ${emoji}`,
    'mixed-rows': 'die Zeilen mit gemischten Farben',
    sum: 'die Summe der Zahlen im Raster',
  },
  saveButton: 'Speichern',
  otherGameButton: 'Anderes Spiel',
  lowerButton: 'Niedrig gewinnt',
  higherButton: 'Hoch gewinnt',
  nameHint: 'Mit dem Namen eines hier erfassten Spiels kommt dieser Post zu jenem Spiel.',
  saved: (game) => `✅ Dieser Server erfasst jetzt **${game}**.`,
  mended: (game) => `✅ Ich lese jetzt auch dieses Format von **${game}**.`,
  counting: 'Ich zähle die früheren Posts dazu.',
  noHistory:
    'Ich kann hier keine früheren Nachrichten lesen. Dafür brauche ich die Berechtigung „Nachrichtenverlauf anzeigen“ und den Message Content Intent.',
  points: 'Punkte gibt es nach Tagesplatz: zu viert bis zu 6, allein 1.',
  findButton: 'Mehr finden',
  untracked: 'Hier gepostet, aber nicht erfasst. Admins können eins antippen, um es zu erfassen:',
  pastesOf: (game, pastes) => `${game}: ${count(pastes, 'Post', 'Posts')}`,
  noneFound: (messages) =>
    `Ich habe ${count(messages, 'Nachricht', 'Nachrichten')} gelesen und kein neues Spiel gefunden. Habe ich eins übersehen, nutze **Apps > Spiel erfassen** bei einem Ergebnis davon.`,
  tracked: (game) =>
    `Das lese ich schon als **${game}**. Fehlt das ✅, nennt \`/wordle share\` der Person den Grund.`,
  off: (game) => `**${game}** ist hier ausgeschaltet. Schalte es in \`/games\` ein.`,
  onlyIn: (channel) => `Ergebnisse zählen nur in ${channel}. Nutze das bei einem Post dort.`,
  trackingOff: 'Die Erfassung ist auf diesem Server aus. Schalte sie zuerst mit `/setup` ein.',
  fromBot:
    'Das ist die Nachricht eines Bots. Nutze das bei einem Ergebnis, das eine Person gepostet hat.',
  pasteGone:
    'Ich kann diesen Post nicht mehr lesen. Nutze **Apps > Spiel erfassen** bei einem anderen.',
  draftGone: 'Diese Vorschau ist nicht mehr offen. Nutze noch mal **Apps > Spiel erfassen**.',
  refusals: {
    'no-name':
      'Ich sehe da keinen Spielnamen. Nutze das bei einem Ergebnis, wie das Spiel es teilt, nicht bei einem Zitat, Bild oder bloßen Link.',
    'no-score':
      'Ich sehe da keinen Wert, den ich sicher lesen kann. Probier ein gewonnenes Spiel, ohne Text drumherum.',
    'not-current': 'Das Rätsel war beim Posten nicht aktuell. Probier einen neueren Post.',
    'not-daily': 'Das ist ein Archiv- oder Übungsspiel. Probier ein Ergebnis des Tagesrätsels.',
    clash:
      'Ich kann diesen Post nicht von denen eines hier erfassten Spiels unterscheiden und würde falsch zählen.',
  },
};
