import { LATIN, language, QWERTY } from './definition.ts';

export const english = language({
  name: 'English',
  locales: ['en-US', 'en-GB'],
  alphabet: LATIN,
  accents: 'é',
  digraphs: [],
  keyboard: QWERTY,
  wiktionary: 'https://en.wiktionary.org/wiki/',
  remarks: `again agreed almost amazing argh awesome bravo brb close congrats cool damn dang done
    easy gg good great hard hello help hey hint huh idk lmao lol lolol maybe nah neat nice no nope
    oh ok okay omg oof oops ouch please really right rip rofl same sorry sure sweet thanks thx
    tough true ugh wait well what whoa why woah wow wrong wtf yay yeah yep yes yikes yup`,
  laughs: /^(?:(?:H[AEI]){2,}H?|[HU]+M+|LO+L|NO+|[AO]+H+)$/,
  fillers: `about answer be can could got guess how i is it its might must perhaps probably s say
    that the think this word would`,
  and: 'and n',
  numbers: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty`,
  endings: 's es ed ing',
  wordHeadings: 'word words phrase phrases answer answers title titles term terms',
  hintHeadings: 'hint hints clue clues tip tips description definition meaning translation',
});
