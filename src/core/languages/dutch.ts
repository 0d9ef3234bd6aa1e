import { LATIN, language, QWERTY } from './definition.ts';

export const dutch = language({
  name: 'Nederlands',
  locales: ['nl'],
  alphabet: LATIN,
  accents: 'éèëïöü',
  digraphs: ['Ĳ'],
  keyboard: QWERTY,
  wiktionary: 'https://nl.wiktionary.org/wiki/',
  remarks: `bedankt bijna echt goed hallo helaas hoi ja jammer klopt knap lastig lekker leuk
    moeilijk mooi nee netjes oei oeps oke prima super top wacht wat wauw`,
  laughs: /^(?:(?:H[AEI]){2,}H?|NEE+)$/,
  fillers: 'antwoord denk dat het ik is misschien natuurlijk toch woord',
  and: 'en',
  numbers: `nul een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien
    vijftien zestien zeventien achttien negentien twintig`,
  endings: 's en je tje',
  wordHeadings: 'woord woorden antwoord titel titels begrip',
  hintHeadings: 'hint hints tip tips aanwijzing omschrijving betekenis vertaling',
});
