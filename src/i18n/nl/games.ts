import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const games: Translation['games'] = {
  command: 'Bekijk welke dagelijkse spellen deze server speelt, en welke jij vandaag al deed',
  button: 'Spellen',
  title: 'Wat deze server speelt',
  legend: '✅ vandaag gespeeld · ⬜ nog niet',
  off: 'uit',
  paste: 'Plak een uitslag in de chat om die te laten meetellen.',
  teachMore:
    'Mis je er een? Gebruik **Meer zoeken**, of **Apps > Dit spel bijhouden** op een uitslag.',
  manage: 'Hernoemen, uitzetten of vergeten…',
  taught: 'In deze server aangeleerd',
  builtIn: 'Ingebouwd',
  byPlacing: 'Punten naar plaats',
  addedForms: (forms) => `${count(forms, 'vorm', 'vormen')} van de deeltekst hier toegevoegd.`,
  isOn: 'Nieuwe uitslagen tellen mee.',
  isOff: 'Uitgezet: nieuwe uitslagen tellen niet mee, de oude blijven.',
  renameButton: 'Hernoemen',
  onButton: 'Aanzetten',
  offButton: 'Uitzetten',
  dropFormsButton: 'Extra vormen wissen',
  forgetButton: 'Vergeten',
  keepButton: 'Houden',
  backButton: 'Terug',
  formTitle: 'Dit spel hernoemen',
  nameLabel: 'Naam',
  forget: (game, results) =>
    `**${game}** vergeten? Dat wist ${count(results, 'uitslag', 'uitslagen')} in deze server, en kan niet ongedaan worden gemaakt.`,
  staysOff: 'Het is ingebouwd, dus het blijft uitgezet op de lijst staan.',
  forgotten: (game) => `**${game}** is vergeten, en de uitslagen worden gewist.`,
  gone: 'Deze server heeft dat spel niet meer.',
  badName:
    "Een naam begint met een letter of cijfer, en mag ook spaties en `' & ! ? . , + ( ) -` bevatten.",
  nameTaken: 'Een ander spel heet hier al zo. Kies een andere naam.',
  tooManyGames: (most) =>
    `Een server kan me ${most} spellen leren. Vergeet er eerst een in \`/games\`.`,
  tooManyForms: (most) => `Een spel kan ${most} extra vormen hebben. Wis ze eerst in \`/games\`.`,
};
