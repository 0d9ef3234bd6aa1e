import { language } from './definition.ts';

export const spanish = language({
  name: 'Español',
  locales: ['es-ES', 'es-419'],
  alphabet: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
  accents: 'áéíóúüñ',
  digraphs: [],
  keyboard: ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'],
  wiktionary: 'https://es.wiktionary.org/wiki/',
  remarks: `adiós anda ánimo ayuda bien bravo buena buenas bueno casi chido cierto claro cómo dale
    difícil espera exacto fácil genial gracias guau guay hola increíble igual listo lástima no ojalá
    ostras perdón perfecto pista porfa qué sí uf uy vale vamos vaya venga verdad ya`,
  laughs: /^(?:(?:J[AEI]){2,}J?|(?:JS){2,}J?|SI+|UF+)$/,
  fillers: 'creo digo es la palabra que quizá quizás respuesta seguro será yo',
  and: 'y',
  numbers: `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
    quince dieciséis diecisiete dieciocho diecinueve veinte`,
  endings: 's es',
  wordHeadings: 'palabra palabras frase frases respuesta título término',
  hintHeadings: 'pista pistas ayuda definición descripción significado traducción',
});
