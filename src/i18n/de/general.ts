import type { Translation } from '../en/messages.ts';
import { list, plural } from './grammar.ts';

export const general: Translation['general'] = {
  locale: 'de-DE',
  labelled: (label, value) => `${label}: ${value}`,
  andMore: (others) => `${others} mehr`,
  someone: 'Jemand',
  player: 'Mitglied',
  trouble: {
    failed:
      'Bei mir ist etwas schiefgegangen, vielleicht wurde das nicht gespeichert. Versuch es noch mal.',
    flooded: 'Das ist viel auf einmal. Warte zehn Sekunden und versuch es noch mal.',
    slow: 'Ich konnte das Formular nicht rechtzeitig öffnen. Versuch es noch mal.',
    unknown: 'Diesen Befehl oder Button kenne ich nicht. `/help` zeigt, was ich kann.',
  },
  needsBot: (link) =>
    `Dafür muss ich Mitglied des Servers sein, hier sind aber nur meine Befehle. Wer ihn verwaltet, kann [mich hinzufügen](<${link}>). \`/wordle play\`, \`practice\`, \`grid\`, \`share\` und \`stats\` gehen überall.`,
  needsServer: 'Das ist für Gruppen. Nutze es auf einem Server, auf dem ich bin.',
  needsManager: 'Dafür brauchst du die Berechtigung „Server verwalten“.',
  mayNotSend: 'Du darfst in diesem Kanal nicht schreiben und kannst hier darum nichts starten.',
  lockedThread: 'Dieser Thread ist gesperrt, ich kann darin nichts posten.',
  notInThread:
    'Ich sehe diesen Kanal nicht. Ist es ein privater Thread, erwähne mich einmal darin und versuch es noch mal.',
  missingPermissions: (channel, names) =>
    `In ${channel} ${plural(names.length, 'fehlt mir die Berechtigung', 'fehlen mir die Berechtigungen')} ${list(names.map((name) => `„${name}“`))}. Wer den Server verwaltet, kann das ändern.`,
  permissions: {
    ViewChannel: 'Kanal anzeigen',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
    EmbedLinks: 'Links einbetten',
    AttachFiles: 'Dateien anhängen',
    ReadMessageHistory: 'Nachrichtenverlauf anzeigen',
    Connect: 'Verbinden',
    AddReactions: 'Reaktionen hinzufügen',
  },
  meaningButton: 'Bedeutung',
  editButton: 'Korrigieren',
  draftGone: 'Ich habe deine Eingabe nicht mehr. Bitte führ den Befehl noch mal aus.',
  gameGone: 'Dieses Spiel gibt es nicht mehr, oder es ist nicht deins.',
  offensive:
    'Das kann verletzen und ist auf diesem Server nicht erlaubt. Bitte wähl etwas anderes.',
  switchToGreek:
    'Dieses Spiel ist auf Griechisch, stell also deine Tastatur um. Das hat nichts gekostet.',
  otherAlphabet: 'Dieses Wort wird in einem anderen Alphabet geschrieben. Das hat nichts gekostet.',
};
