import type { Translation } from '../en/messages.ts';

export const privacy: Translation['privacy'] = {
  command: 'Sieh, exportiere oder lösche deine Daten, oder lehne die Erfassung ab',
  title: 'Deine Daten',
  kept: (removalDays, roundDays) =>
    [
      'Ich speichere deine Discord-ID, deinen Namen, deine Avatar-ID, deine Einstellungen, Spiele und Züge sowie die Ergebnisse, die du postest oder teilst. Den Chat speichere ich nie.',
      `Übungsspiele und Runden im Kanal lösche ich nach ${roundDays} Tagen, die Daten eines Servers ${removalDays} Tage, nachdem ich dort entfernt wurde.`,
    ].join('\n\n'),
  policy: (url) => `Datenschutzerklärung: ${url}`,
  tracked: 'Deine Ergebnisse werden für Ranglisten und Rückblicke erfasst.',
  optedOut:
    'Du hast die Erfassung abgelehnt: Auf keinem Server werden neue Ergebnisse von dir erfasst oder importiert. Die bisherigen bleiben, bis du sie löschst.',
  exportButton: 'Exportieren',
  optOutButton: 'Nicht erfassen',
  optInButton: 'Wieder erfassen',
  deleteButton: 'Alles löschen',
  exported: 'Hier ist alles, was ich über dich speichere.',
  exportAlt: 'Deine Wordhall-Daten als JSON',
  confirm:
    'Deine Spiele, Ergebnisse, Serien und Einstellungen auf allen Servern löschen? Auch deine Ergebnisbilder verschwinden. Das lässt sich nicht rückgängig machen.\n-# Ein begonnenes Tageswort bleibt vermerkt, bis sein Tag überall vorbei ist, damit es nicht doppelt zählt.',
  confirmButton: 'Ja, alles löschen',
  cancelButton: 'Abbrechen',
  deleted:
    'Deine Daten sind gelöscht. Wähl in `/privacy` auch **Nicht erfassen**, wenn ich dich bei künftigen Posts und Importen auslassen soll.',
  deletedOptedOut: 'Deine Daten sind gelöscht. Ich merke mir, dass du die Erfassung ablehnst.',
};
