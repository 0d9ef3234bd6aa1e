import { LATIN, language, QWERTY } from './definition.ts';

export const portuguese = language({
  name: 'Português',
  locales: ['pt-BR'],
  alphabet: LATIN,
  accents: 'áàâãçéêíóôõú',
  digraphs: [],
  keyboard: QWERTY,
  wiktionary: 'https://pt.wiktionary.org/wiki/',
  remarks: `ajuda beleza blz boa bom bora calma caramba certo claro desculpa dica difícil eita
    errei espera exato fácil gente isso legal mano não nossa obrigada obrigado oi olá opa ops ótimo
    parabéns perfeito poxa putz quase sério show sim top uau ué ufa valeu vamos verdade vixe vlw`,
  laughs: /^(?:K{3,}|(?:RS)+R?|(?:HU[AE]){2,}|SI+M+)$/,
  fillers: 'a acho chuto é eu palavra que resposta será talvez',
  and: 'e',
  numbers: `zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze
    quinze dezesseis dezessete dezoito dezenove vinte`,
  endings: 's es',
  wordHeadings: 'palavra palavras frase frases resposta título termo',
  hintHeadings: 'dica dicas pista ajuda definição descrição significado tradução',
});
