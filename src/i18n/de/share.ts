import type { Translation } from '../en/messages.ts';

export const share: Translation['share'] = {
  command: 'Mach aus einem kopierten Ergebnis ein Bild',
  resultOption: 'Das Ergebnis. Andere sehen deine Optionen: Lass es weg für ein privates Formular',
  menu: 'Als Raster zeichnen',
  formTitle: 'Ergebnis teilen',
  formLabel: 'Füg dein Ergebnis ein',
  notPlayed:
    'Ein Wordhall-Spiel zeichne ich nur so, wie es gespielt wurde, und ein solches beendetes Spiel habe ich nicht.',
  notCounted: (puzzles, reason) => `Nicht gezählt: ${puzzles}. ${reason}`,
  uncounted: {
    optedOut: 'Du hast die Erfassung abgelehnt. Mit `/privacy` schaltest du sie wieder ein.',
    untracked: 'Dieser Server hat die Erfassung ausgeschaltet.',
    notCurrent: 'Ein Ergebnis zählt ab einem Tag vor seinem Rätsel bis zwei Tage danach.',
    ruledOut: 'Die Moderation hat es gestrichen oder dich aus den Ranglisten ausgeschlossen.',
    weaker:
      'Du hast dafür schon ein vollständigeres Ergebnis. Teil den ganzen Text, um es zu korrigieren.',
  },
  onlyIn: (channel) => `Dieser Server zählt Ergebnisse nur in ${channel}.`,
  ownOnly: 'Ich bin nicht auf diesem Server, darum zählt das nur für deine eigene Statistik.',
  refusals: {
    'no-header':
      'Ich sehe da kein Ergebnis. Füg den ganzen Text ein, den das Spiel teilt, etwa `Wordle 1,501 4/6` samt Raster.',
    quoted: 'Das Ergebnis steht in einem Zitat, darum halte ich es für das von jemand anderem.',
    'in-passing':
      'Das klingt nach einem Satz über ein Ergebnis. Setz es in eine eigene Zeile oder füg das Raster hinzu.',
    'not-daily': 'Das ist ein Archiv-, Übungs- oder Endlosspiel, kein Tagesrätsel.',
    'other-game':
      'Dieses Spiel oder diese Variante kenne ich nicht. Die Option `game` von `/wordle leaderboard` zeigt, welche ich kenne.',
    'bad-score': 'Dieses Ergebnis ist in dem Spiel nicht möglich.',
    'bad-date': 'Ich kann das Datum dieses Rätsels nicht lesen.',
    incomplete: 'Das Ergebnis ist unvollständig, oder das Raster oder die Zeit fehlt.',
    'grid-width': 'Eine Zeile des Rasters hat für dieses Spiel die falsche Anzahl Felder.',
    'grid-rows': 'Die Anzahl der Zeilen passt nicht zum Ergebnis.',
    'grid-ending':
      'Das Raster passt nicht zum Ergebnis: Nur die letzte Zeile eines Siegs ist ganz richtig.',
    'grid-score': 'Das Raster passt nicht zum Ergebnis oder ist in dem Spiel nicht möglich.',
  },
};
