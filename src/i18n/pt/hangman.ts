import type { Translation } from '../en/messages.ts';
import { letters, list, plural, words } from './grammar.ts';

export const hangman: Translation['hangman'] = {
  startCommand: 'Comece uma rodada aberta a todo o canal',
  categoryOption: 'Que tipo de palavra',
  difficultyOption: 'A dificuldade da palavra',
  turnsOption: 'Ninguém pode chutar duas vezes seguidas se houver mais gente jogando',
  listOption: 'Jogue com uma lista de palavras deste servidor',
  roundsOption: 'Jogue um torneio com este número de palavras e um pódio no final',
  hostCommand: 'Pense em uma palavra ou frase para o pessoal adivinhar',
  guessCommand: 'Chute uma letra ou a palavra inteira',
  guessOption: 'Uma letra ou a palavra inteira',
  stopCommand: 'Encerre a rodada ou o torneio (para quem começou ou a moderação)',

  title: 'Forca',
  categories: { animals: 'Animais', food: 'Comida', travel: 'Viagem', objects: 'Objetos' },
  difficulties: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  letters,
  inTurns: 'Em turnos',
  hostedBy: (name) => `Palavra de ${name}`,
  hint: (hint) => `Dica: ${hint}`,
  howTo: 'Digite uma letra ou a palavra no chat, ou toque em Chutar.',
  howToWithoutChat:
    'Toque em Chutar ou use /hangman guess. Não consigo ler o chat aqui: o intent Message Content está desativado.',
  won: (name) => `${name} acertou!`,
  lost: 'Acabaram as chances.',
  scores: (scores) => `Placar: ${scores}`,
  benched: (names) => `🪑 No banco nesta palavra: ${names}`,
  benchEnds: (when) => `de volta ${when} se ninguém chutar`,
  nextInLine: (names) => `Na fila: ${names}`,
  matchWon: (names) => `${list(names)} ${plural(names.length, 'venceu', 'venceram')} o torneio!`,
  matchOver: 'O torneio acabou.',
  podiumTitle: 'Torneio de forca',
  words,
  comingButton: 'Já vem a próxima…',
  blanksAlt: (blanks) => `A palavra: ${blanks}.`,
  chancesAlt: (left, all) => `Chances restantes: ${left}/${all}.`,
  missesAlt: (misses) => `Erros: ${misses}.`,
  sceneAlt: {
    gallows: (misses, all) => `A forca, com ${misses} de ${all} partes desenhadas.`,
    balloons: (misses, all) =>
      `Um ursinho de pelúcia sobre um lago. Balões estourados: ${misses} de ${all}.`,
  },
  wonAlt: 'Um ursinho de pelúcia comemora.',
  podiumAlt: (places) => `O pódio: ${places}.`,
  startButton: 'Jogar forca',
  hostButton: 'Propor palavra',

  guessLabel: 'Uma letra ou a palavra inteira',
  hit: (letter) => `A palavra tem **${letter}**.`,
  miss: (guess) => `Você errou com **${guess}**.`,
  solved: 'Você acertou!',
  noRound: 'Não há rodada em andamento aqui. Comece uma com `/hangman start`.',
  betweenWords: 'A próxima palavra vem em alguns segundos. Chute quando o tabuleiro aparecer.',
  onlyModeratorsStop:
    'Outras pessoas já jogaram esta rodada do canal de jogo, então só a moderação pode encerrá-la.',
  inLine: (ahead) =>
    `${ahead === 0 ? 'A sua é a próxima da fila' : `A sua está na fila, com ${ahead} na frente`}. Ela começa sozinha, e \`/hangman stop\` a retira.`,
  alreadyInLine: 'Você já tem um lugar na fila. Para sair, use `/hangman stop`.',
  lineFull: (length) =>
    `A fila está cheia, com ${length} esperando. Tente de novo depois desta rodada.`,
  leftLine: 'Você saiu da fila. A rodada em andamento continua.',
  shortList: (length) => `A lista é curta, então este torneio tem ${words(length)}.`,
  listStays: 'É só desta vez: apenas quem gerencia o servidor muda a lista do canal de jogo.',
  notAGuess: (limit) =>
    `Chute uma letra ou uma palavra de até ${limit} letras. Você não perdeu nada.`,
  alreadyTried: 'Isso já foi tentado. Você não perdeu nada.',
  hostCannotGuess: 'Você propôs a palavra, então não pode chutar.',
  noSuchList: (name) =>
    `Este servidor não tem uma lista **${name}** com palavras para jogar. Escolha uma das sugestões, ou peça a quem gerencia o servidor para criá-la com \`/words add\`.`,
  listHasNoKinds: 'As listas do servidor não têm categorias nem dificuldade. Omita essas opções.',
  notYourTurn: (when) =>
    `Esta rodada é em turnos. Jogue de novo depois de outra pessoa, ou ${when} se ninguém jogar.`,
  sittingOut: (misses) =>
    `Depois de ${misses} erros, você deixa as chances para as outras pessoas, até elas errarem o mesmo tanto. Ainda dá para vencer dizendo a palavra.`,
  otherAlphabet: {
    latin: 'Esta palavra usa letras latinas (A a Z), então mude o teclado. Você não perdeu nada.',
    greek: 'Esta palavra usa letras gregas, então mude o teclado. Você não perdeu nada.',
    cyrillic: 'Esta palavra usa letras cirílicas, então mude o teclado. Você não perdeu nada.',
    other: 'Esta palavra usa outro alfabeto, então mude o teclado. Você não perdeu nada.',
  },

  hostFormTitle: 'Propor uma palavra',
  phraseLabel: 'Sua palavra ou frase',
  phraseHint: (max) => `Até ${max} caracteres. Números e pontuação aparecem desde o início`,
  languageLabel: 'Idioma da palavra',
  languageHint: 'Define o que é uma letra: Ñ é uma em espanhol, e vale como N em português',
  hintLabel: 'Uma dica',
  phraseUnshowable: (sign) =>
    `O tabuleiro não consegue mostrar ${sign}. Use letras, números e pontuação.`,
  phraseTooLong: (max) => `No tabuleiro cabem ${max} caracteres, contando os espaços.`,
  hintTooLong: (max) => `Uma dica pode ter até ${max} caracteres.`,
  phraseTooShort: (got, min) =>
    `Isso tem ${letters(got)}, e uma rodada precisa de pelo menos ${min}.`,
  phraseMixed: 'Escreva em um só alfabeto, para o pessoal saber quais letras tentar.',
  hintSpoils: 'A dica entrega a sua palavra. Escolha outra.',
};
