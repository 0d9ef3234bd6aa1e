import { LATIN, language } from './definition.ts';

export const french = language({
  name: 'Français',
  locales: ['fr'],
  alphabet: LATIN,
  accents: 'àâæçéèêëîïôœùûüÿ',
  digraphs: [],
  keyboard: ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'],
  wiktionary: 'https://fr.wiktionary.org/wiki/',
  remarks: `aïe allez attends bien bof bonjour bravo chaud coucou désolé difficile dommage dur
    encore enfin exact facile génial hein indice joli mdr merci mince nickel non ouais ouf oui oups
    pardon pareil parfait presque ptdr quoi salut sérieux stp super svp top voilà vraiment zut`,
  laughs: /^(?:MDR+|PTDR+|EU+H+|PF+|OUI+|NO+N+)$/,
  fillers: 'c ce crois dirais dis est être je la le mot pense peut que réponse sûrement',
  and: 'et',
  numbers: `zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze
    quinze seize dixsept dixhuit dixneuf vingt`,
  endings: 's x e es',
  wordHeadings: 'mot mots expression expressions réponse titre titres terme',
  hintHeadings: 'indice indices aide définition description sens signification traduction',
});
