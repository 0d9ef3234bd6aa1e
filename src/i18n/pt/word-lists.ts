import type { Translation } from '../en/messages.ts';
import { count, words } from './grammar.ts';

export const wordLists: Translation['wordLists'] = {
  addCommand: 'Crie uma lista com suas próprias palavras, ou adicione palavras a uma',
  addNameOption: 'Um nome novo, ou a lista que vai receber as palavras',
  fileOption: 'Um arquivo de texto, CSV, Excel, JSON ou Anki. Omita para digitar as palavras',
  languageOption: 'Define o que é uma letra, como Ñ ou Ä. Omita para usar o idioma do servidor',
  showCommand: 'Veja as listas deste servidor, ou baixe uma',
  showNameOption: 'A lista a baixar em CSV',
  removeCommand: 'Remova uma lista de palavras deste servidor',
  removeNameOption: 'A lista a remover',

  formTitle: 'Adicionar palavras',
  nameLabel: 'Nome da lista',
  wordsLabel: 'Palavras ou frases, uma por linha',
  wordsHint: 'Cada palavra pode vir com uma dica, assim: Tubarão - Um peixe temido',

  preview: (amount, name) => `Está certo? **Salvar** adiciona ${words(amount)} a **${name}**.`,
  nothingToSave: 'Lendo assim, não há nenhuma palavra para jogar. Tente outra opção abaixo.',
  headerShown: (headings) => `-# Ignorado como cabeçalho: ${headings}`,
  wouldRefuse: (lines) => `${count(lines, 'linha ficaria', 'linhas ficariam')} de fora:`,
  suggested: (language) =>
    `As letras sugerem ${language}. Confira o idioma, pois ele define o que é uma letra.`,
  sheet: (name) => `Planilha: ${name}`,
  separator: (name) => `Separador: ${name}`,
  separators: {
    tab: 'tabulação',
    bar: 'barra vertical |',
    equals: 'sinal de igual = ou seta →',
    dash: 'travessão –',
    semicolon: 'ponto e vírgula ;',
    colon: 'dois-pontos :',
    comma: 'vírgula ,',
    brackets: 'dica entre (parênteses)',
    slash: 'barra /',
    gap: 'vários espaços',
    symbol: 'outro sinal, como ~',
    'first-space': 'primeiro espaço',
    hyphen: 'hífen -',
    space: 'cada espaço',
    'next-line': 'dica na linha seguinte',
    none: 'nenhum',
  },
  wordColumn: (cells) => `Palavras: ${cells}`,
  allColumns: 'Palavras: todas as colunas',
  hintColumn: (cells) => `Dicas: ${cells}`,
  noHints: 'Sem dicas',
  language: (name) => `Idioma: ${name}`,
  save: 'Salvar',
  skipFirstRow: 'Pular linha 1',
  playFirstRow: 'Usar linha 1',
  edit: 'Editar',
  previewGone: 'Esta prévia expirou. Use `/words add` de novo.',

  taken: (amount, hints, name, size) =>
    `Adicionei ${words(amount)}${hints > 0 ? `, ${hints} com dica` : ''}. **${name}** agora tem ${words(size)}.`,
  howToPlay: (name) => `Para jogar, use \`/hangman start\` e escolha ${name} em \`list\`.`,
  playedIn: (language) => `-# O idioma dela é ${language}.`,
  headerSkipped: (line) =>
    `-# Li a linha ${line} como cabeçalho e adicionei as palavras abaixo dela.`,
  noneTaken: 'Nenhuma palavra foi adicionada.',
  refused: (lines) => `${count(lines, 'linha recusada', 'linhas recusadas')}:`,
  refusedLine: (line, word, cause) => `Linha ${line}, “${word}”: ${cause}`,
  restInFile: 'O arquivo lista todas.',
  refusedFile: 'Cada linha recusada, com o motivo',
  offensive: 'A palavra ou a dica pode ofender, e este servidor não permite isso.',
  repeated: (line) => `Já está na linha ${line}.`,

  badName: 'Dê à lista um nome com alguma letra ou número.',
  empty: 'Não há palavras aí. Coloque uma palavra ou frase em cada linha.',
  tooManyLists: (max) =>
    `Um servidor pode ter ${count(max, 'lista', 'listas')}. Adicione a uma delas, ou remova uma com \`/words remove\`.`,
  tooManyEntries: (max) =>
    `Em uma lista cabem ${words(max)}, então não adicionei nada. Divida as palavras em mais listas.`,
  fileTooLarge: (megabytes) => `O arquivo tem mais de ${megabytes} MB.`,
  fileUnavailable: 'Não foi possível baixar o arquivo. Anexe de novo.',
  fileNotWorkbook:
    'Não consigo ler essa planilha. Salve como .xlsx sem senha, ou como “CSV UTF-8”.',
  unpacksTooLarge: (megabytes) =>
    `Descompactado, o arquivo tem mais de ${megabytes} MB. Salve só a planilha das palavras, como “CSV UTF-8”.`,
  fileNotText:
    'O arquivo não é uma planilha nem texto em UTF-8 ou UTF-16. No Excel, salve como .xlsx ou “CSV UTF-8”; no Bloco de Notas, escolha a codificação UTF-8.',

  title: 'Listas de palavras do servidor',
  none: 'Ainda não há listas. Crie uma com `/words add`.',
  listLine: (name, size, language) => `**${name}**: ${words(size)}, ${language}`,
  limits: (lists, size) => `Até ${count(lists, 'lista', 'listas')} de ${words(size)} cada`,
  listFile: (name) => `As palavras e dicas de ${name}`,
  unknown: (name) => `Não há nenhuma lista chamada ${name}. \`/words show\` mostra todas.`,
  removed: (name) =>
    `Removi **${name}**. Para recuperá-la, salve este arquivo e use-o com \`/words add\`.`,
};
