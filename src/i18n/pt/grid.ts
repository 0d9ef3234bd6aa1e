import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const grid: Translation['grid'] = {
  command: 'Desenhe uma grade de Wordle como imagem',
  wordOption: 'A resposta. Outras pessoas veem suas opções: omita para usar um formulário privado',
  guessesOption: 'Os palpites, separados por espaço, vírgula, ponto e vírgula ou quebra de linha',
  fileOption: 'Um arquivo de texto com os palpites, em vez de digitá-los',
  lettersOption: 'Mostrar as letras (desativado por padrão)',
  contrastOption: 'Usar cores de alto contraste',
  sizeOption: 'O tamanho de um quadrado em pixels (padrão: 72)',
  spacingOption: 'O espaço entre os quadrados em pixels (padrão: 8)',
  formTitle: 'Desenhar uma grade',
  wordLabel: 'A palavra',
  guessesLabel: 'Os palpites',
  guessesHint: 'Separados por espaço, vírgula, ponto e vírgula ou quebra de linha',
  refused: (cause) => `Não consigo desenhar isso: ${cause}.`,
  noGuesses: 'não há palpites. Digite-os em `guesses` ou anexe um arquivo em `file`',
  twoSources: 'use `guesses` ou `file`, não os dois',
  wordNotLetters: 'a palavra só pode ter letras',
  wordTooLong: (got, limit) => `a palavra tem ${letters(got)} e o limite é ${limit}`,
  tooManyGuesses: (guesses, limit) => `são ${guesses} palpites e o limite é ${limit}`,
  guessNotLetters: (number) => `o palpite ${number} tem algo que não é letra`,
  guessLength: (number, got, wanted) =>
    `o palpite ${number} tem ${letters(got)} e a palavra tem ${wanted}`,
  missingLetter: (letter) =>
    `minha fonte não tem a letra ${letter}. Use letras latinas, gregas ou cirílicas, ou desative \`letters\``,
  tooManyPixels: (width, height, millions) =>
    `a imagem teria ${width} por ${height} pixels e o limite é de ${count(millions, 'milhão', 'milhões')} de pixels. Diminua \`size\` ou \`spacing\``,
  fileTooLarge: (kilobytes) => `o arquivo tem mais de ${kilobytes} KB`,
  fileUnavailable: 'não foi possível baixar o arquivo. Anexe de novo',
  fileNotText: 'o arquivo não é de texto. Salve como texto simples (UTF-8)',
};
