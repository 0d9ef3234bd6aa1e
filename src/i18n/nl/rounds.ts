import type { Translation } from '../en/messages.ts';

export const rounds: Translation['rounds'] = {
  started: 'De ronde is begonnen. Veel plezier!',
  alreadyRunning: 'Er is hier al een ronde bezig. Doe mee via het bord.',
  over: 'Die ronde is afgelopen.',
  notYoursToStop: 'Je kunt de ronde alleen stoppen als je die hebt gestart of moderator bent.',
  stopped: 'De ronde is gestopt.',
  stoppedBy: (name) => `${name} heeft de ronde gestopt.`,
  expired: 'Er is een tijdje niet geraden, dus de ronde is afgelopen.',
  expires: (when) => `Stopt ${when} als niemand raadt.`,
  confirmStop: 'Dit spel voor iedereen beëindigen en het woord laten zien?',
  confirmStopButton: 'Spel beëindigen',
  stopButton: 'Opgeven',
  nextButton: 'Volgende ronde',
  listOption: 'Speel met de losse woorden uit een eigen lijst van deze server',
  noSingleWord: (list, min, max) =>
    `In de lijst ${list} staat geen los woord van ${min} tot ${max} letters om mee te spelen. Wordle neemt alleen de letters van de taal van de lijst.`,
  noWordOfLength: (list, length) =>
    `In de lijst ${list} staat geen los woord van ${length} letters. Laat \`length\` weg om met alle lengtes te spelen.`,
  lengthNeedsList: (min, max) =>
    `Mijn eigen woorden hebben ${min} tot ${max} letters. Kies voor een andere lengte een \`list\`.`,
  cannotPost:
    'Discord weigert mijn berichten hier op dit moment, dus er is niets gestart. Probeer het over een paar minuten opnieuw.',
};
