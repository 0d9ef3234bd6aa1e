import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const fileImport: Translation['fileImport'] = {
  command: 'Ajoute des résultats depuis le tableur de ton groupe ou un export',
  fileOption: 'Un fichier CSV ou un classeur Excel. Tu vois son contenu avant tout enregistrement',
  gameOption: 'Le jeu de la feuille. Dans un export, seul ce jeu est repris',
  undoCommand: 'Retire les résultats d’un fichier importé',

  howTo:
    'Envoie `/results import` avec un fichier dans `file` : celui de `/results export`, ou un fichier CSV ou un classeur Excel comme celui-ci.\n```\nDate        Léa   Tom\n2026-01-30  4     X\n2026-01-31  3/6   5\n```\nLes numéros de grille peuvent remplacer les dates. Tu vois ce que j’ai lu avant tout enregistrement.',
  tooLarge: (most, megabytes) =>
    `Le fichier est trop gros. J’accepte jusqu’à ${count(most, 'résultat')} et ${megabytes} Mo décompressés à la fois. Découpe-le, par année par exemple.`,
  gameOff: (game) => `${game} est désactivé ici. Active-le d’abord avec \`/games\`.`,
  noTable:
    'Je ne trouve aucun tableau dans ce fichier. Il faut une colonne de dates ou de numéros de grille, et une colonne par personne avec son nom en haut.',
  noResults: 'Je ne trouve aucun résultat dans ce fichier. Vérifie qu’il correspond au jeu choisi.',

  choose: 'Choisir',
  whichGame:
    'De quel jeu parle cette feuille ?\n-# S’il n’est pas dans la liste, renvoie le fichier avec l’option `game`.',
  whichSheet: 'Ce classeur a plusieurs tableaux. Lequel concerne ce jeu ?',
  allSheets: 'Toutes les feuilles',
  sheet: (name) => `Feuille : ${name}`,
  whichDate: (cell) => `Ces dates se lisent de plusieurs façons. À quel jour correspond ${cell} ?`,
  whichYear: (cell) => `Ces dates n’ont pas d’année. En quelle année tombe ${cell} ?`,

  preview: '**C’est bien ça ?** Rien n’est encore enregistré.',
  ofGame: (game, amount, days) => `**${game}** : ${count(amount, 'résultat')}, ${days}`,
  otherGames: (games) => count(games, 'autre jeu', 'autres jeux'),
  unknown: 'qui ?',
  leftOut: 'ignoré',
  optedOut: (member) => `ignoré : ${member} a refusé le suivi`,
  erased: (member) => `ignoré : ${member} a supprimé ses données`,
  broughtBack: (member) => `${member}, qui avait supprimé ses données`,
  page: (first, last, all) => `Noms ${first} à ${last} sur ${all}`,
  unmatched: (names) =>
    `Faute de membre, ${count(names, 'nom sera ignoré', 'noms seront ignorés')}.`,
  erasedNote:
    'Ne choisis une personne qui a supprimé ses données que si elle veut récupérer ces résultats.',
  unreadable: (cells) => `${count(cells, 'cellule illisible', 'cellules illisibles')} :`,
  causes: {
    date: 'pas une date',
    'no-puzzle': 'pas de grille ce jour-là',
    score: 'pas un score de ce jeu',
    game: 'pas un jeu suivi sur ce serveur',
    player: 'pas de nom',
    conflict: 'diffère d’une ligne précédente, qui est gardée',
  },
  skipped: 'Totaux, notes ou autres jeux ignorés :',
  names: 'Les noms, avec leurs résultats et leur membre :',
  whoIs: (name) => `Qui est ${name} ?`,
  pickMember: 'Choisis le membre',
  notAPlayer: 'Choisis une personne membre de ce serveur.',
  importButton: 'Importer',
  leaveOutButton: 'Ignorer',
  moreButton: 'Autres noms',
  detailsButton: 'Détails',
  details: 'Le fichier donne les noms et les cellules que je n’ai pas reprises.',
  detailsAlt: 'Les noms et les cellules non reprises',
  previewGone: 'Cet aperçu a expiré. Renvoie le fichier avec `/results import`.',

  busy: 'Un autre import est en cours d’ajout ou d’annulation ici. Réessaie quand il sera fini.',
  nothingNew: 'Rien n’a changé : ce fichier n’ajoute aucun résultat à ceux déjà importés.',
  started: (amount) =>
    `J’importe ${count(amount, 'résultat')}. Un message ici montre l’avancement.`,
  settling: (amount, percent) => `Import de ${count(amount, 'résultat')} : ${percent} %`,
  done: (amount) => `J’ai importé ${count(amount, 'résultat')} d’un fichier.`,
  outranked: (amount) =>
    `Pour ${count(amount, 'résultat')}, ce que la personne a publié ou ce que la modération a décidé l’emporte.`,
  abandoned: 'Un import a été interrompu, et rien n’en a été gardé. Renvoie le fichier.',

  undoButton: 'Annuler',
  importOf: (amount, moment) =>
    `${count(amount, 'résultat importé', 'résultats importés')} (${moment})`,
  confirmUndo: (what) =>
    `Annuler cet import ?\n**${what}**\n-# Ce que les membres ont publié directement reste.`,
  confirmUndoButton: 'Annuler l’import',
  nothingToUndo: 'Il n’y a aucun import à annuler.',
  undoStarted: (amount) => `Je retire ${count(amount, 'résultat')} des classements.`,
  undoing: (amount, percent) =>
    `Annulation de l’import de ${count(amount, 'résultat')} : ${percent} %`,
  undone: (amount) => `L’import de ${count(amount, 'résultat')} a été annulé.`,
};
