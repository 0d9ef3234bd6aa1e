import { count } from './grammar.ts';

export const games = {
  command: 'See which daily games this server plays, and which you have played today',
  button: 'Games',
  title: 'What this server plays',
  legend: '✅ played today · ⬜ not yet',
  off: 'off',
  paste: 'Paste a result in chat to have it counted.',
  teachMore: 'Missing one? Use **Find more**, or **Apps > Track this game** on a pasted result.',
  manage: 'Rename, switch off or forget…',
  taught: 'Taught in this server',
  builtIn: 'Built in',
  byPlacing: 'Points by placing',
  addedForms: (forms: number) => `${count(forms, 'form')} of its share text added here.`,
  isOn: 'New pastes count.',
  isOff: 'Switched off: new pastes do not count, and its results stay.',
  renameButton: 'Rename',
  onButton: 'Switch on',
  offButton: 'Switch off',
  dropFormsButton: 'Remove added forms',
  forgetButton: 'Forget',
  keepButton: 'Keep it',
  backButton: 'Back',
  formTitle: 'Rename this game',
  nameLabel: 'Name',
  forget: (game: string, results: number) =>
    `Forget **${game}**? That deletes its ${count(results, 'result')} in this server, and cannot be undone.`,
  staysOff: 'It is built in, so it stays on the list, switched off.',
  forgotten: (game: string) => `**${game}** is forgotten, and its results are being deleted.`,
  gone: 'This server no longer has that game.',
  badName:
    "A name starts with a letter or a digit, and may also hold spaces and `' & ! ? . , + ( ) -`.",
  nameTaken: 'Another game here has that name. Please choose another.',
  tooManyGames: (most: number) =>
    `A server can teach me ${most} games. Forget one in \`/games\` first.`,
  tooManyForms: (most: number) =>
    `A game can have ${most} added forms. Remove them in \`/games\` first.`,
};
