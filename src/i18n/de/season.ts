import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const season: Translation['season'] = {
  button: 'Saison',
  start: {
    command: 'Starte eine Saison, mit Podium am Ende',
    nameOption: 'Wie die Saison heißt',
    endsOption: 'Ihr letzter Tag, als JJJJ-MM-TT',
    gameOption: 'Welches Spiel zählt (Standard: das meistgespielte)',
    roleOption: 'Eine Rolle für den ersten Platz',
    repeatOption: 'Die nächste Saison automatisch starten',
    repeats: { month: 'Jeden Monat', quarter: 'Jedes Quartal' },
    ends: {
      week: 'Ende dieser Woche',
      month: 'Ende dieses Monats',
      nextMonth: 'Ende nächsten Monats',
      quarter: 'Ende dieses Quartals',
      year: 'Ende dieses Jahres',
    },
    noName: 'Eine Saison braucht einen Namen mit einem Buchstaben oder einer Ziffer.',
    noDate: (typed, example) =>
      `Ich kann „${typed}“ nicht als Datum lesen. Gib den letzten Tag als JJJJ-MM-TT an, etwa \`${example}\`.`,
    past: (date) => `${date} ist schon vorbei. Eine Saison endet frühestens heute.`,
    tooLong: (days) => `Eine Saison dauert höchstens ${count(days, 'Tag', 'Tage')}.`,
    running: (name) => `**${name}** läuft noch. \`/season end\` beendet die Saison.`,
    started: (name) => `🏁 **${name}** hat begonnen. Die Ergebnisse von heute zählen.`,
  },
  role: {
    refused: (role, cause) => `Ich kann die Rolle ${role} nicht als Preis vergeben. ${cause}`,
    causes: {
      gone: 'Sie wurde gelöscht.',
      everyone: 'Alle haben sie schon.',
      managed: 'Discord oder eine App bestimmt, wer sie hat.',
      permissions:
        'Sie hat Berechtigungen, und die sollte niemand im Spiel gewinnen. Entferne sie oder erstelle eine Rolle ohne.',
      overwrites:
        'Sie hat Berechtigungen in einem Kanal, und die sollte niemand im Spiel gewinnen. Entferne sie oder erstelle eine Rolle ohne.',
      managerLacks: 'Du brauchst die Berechtigung „Rollen verwalten“, um sie vergeben zu lassen.',
      aboveManager:
        'Sie steht nicht unter deiner höchsten Rolle, du könntest sie also selbst nicht vergeben.',
      botLacks:
        'Ich brauche die Berechtigung „Rollen verwalten“. Gib sie meiner Rolle unter Servereinstellungen, Rollen.',
      aboveBot:
        'Sie steht nicht unter meiner höchsten Rolle. Zieh meine unter Servereinstellungen, Rollen darüber.',
      twoFactor:
        'Dieser Server verlangt dafür Zwei-Faktor-Authentifizierung, und dem Konto, dem der Bot gehört, fehlt sie.',
    },
    prize: (role) => `Wer gewinnt, bekommt ${role}.`,
  },
  show: {
    command: 'Sieh den Stand der Saison, die restlichen Tage und frühere Titel',
    daysLeft: (days) => `Noch ${count(days, 'Tag', 'Tage')}`,
    lastDay: 'Letzter Tag',
    ended: 'Beendet',
    empty: 'Noch ist niemand platziert',
    pastWinners: 'Frühere Titel',
    forgotten: 'Ein vergessenes Spiel',
    repeats: {
      month: 'Jeden Monat folgt eine neue Saison.',
      quarter: 'Jedes Quartal folgt eine neue Saison.',
    },
    podiumAt: (name, when) => `Das Podium von **${name}** kommt ${when}.`,
  },
  end: {
    command: 'Beende die Saison vorzeitig',
    none: 'Es läuft keine Saison.',
    confirm: (name) =>
      `**${name}** jetzt beenden? Ich poste sofort das Podium, und es folgt keine Saison. Heute ist dann der letzte Tag, ein späteres Ergebnis von heute korrigiert das Podium also noch.\n**Verwerfen** löscht die Saison ohne Podium und Titel.`,
    nowButton: 'Jetzt beenden',
    lastButton: 'Auslaufen lassen',
    discardButton: 'Verwerfen',
    ended: (name, channel) => `**${name}** ist beendet. Das Podium steht in ${channel}.`,
    endedEmpty: (name) =>
      `**${name}** ist beendet. Niemand ist platziert, darum gibt es kein Podium.`,
    last: (name) => `**${name}** läuft bis zum letzten Tag, danach folgt keine Saison.`,
    discarded: (name) => `Ich habe **${name}** verworfen.`,
    over: 'Diese Saison ist schon vorbei.',
  },
  won: (name, names, score) =>
    `🏆 ${list(names)} ${plural(names.length, 'gewinnt', 'gewinnen')} **${name}** (${score}).`,
  lead: (name, names, score) =>
    `📈 ${list(names)} ${plural(names.length, 'übernimmt', 'teilen sich')} die Führung in **${name}** (${score}).`,
  titles: {
    won: { week: 'Wochensiege', month: 'Monatssiege', season: 'Saisonsiege' },
    week: (weeks) => count(weeks, 'Woche', 'Wochen'),
    month: (months) => count(months, 'Monat', 'Monate'),
  },
};
