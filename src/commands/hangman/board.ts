import { hyperlink } from 'discord.js';
import { CHANCES } from '../../core/hangman/rules.ts';
import { gameOf } from '../../core/hangman/turns.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { Upload, View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { drawHangman } from '../../render/hangman/board.ts';
import { hangmanView } from '../../render/hangman/view.ts';
import type { App } from '../../services/app.ts';
import type { Round } from '../../store/rounds.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { accentOf, hearsChat } from '../views/round-status.ts';
import { blanksBlock, spacedBlanks } from './blanks.ts';
import { buttonsOf } from './controls.ts';
import {
  aboutLine,
  benchLine,
  chancesLine,
  endingLine,
  joinLines,
  lastMovesLine,
  scoresLine,
  titleOf,
} from './lines.ts';
import { podium } from './podium.ts';
import { runningScores } from './scores.ts';
import { endsMatch } from './sequence.ts';
import { meaningOf, stateOf, writtenOf } from './state.ts';

export async function hangmanBoard(app: App, round: Round): Promise<View | undefined> {
  const t = MESSAGES[round.boardLanguage];
  const { match, gaveWay } = stateOf(round);
  if (gaveWay && round.moves.length === 0) return undefined;
  const scores = round.ending || match ? await runningScores(app.db, round) : [];
  // A podium is the match's trophy, so it does not shrink.
  const hasPodium = endsMatch(round) && scores.length > 0;
  if (round.superseded && !hasPodium) return shrunk(t, round);

  const server = await loadServer(app.db, round.guildId);
  const buttons = buttonsOf(t, round, server);
  if (hasPodium) return { ...(await podium(app, t, round, scores)), buttons };

  const standing = scoresLine(t, scores);
  const description = round.ending
    ? joinLines([endingLine(t, round), endsMatch(round) && t.hangman.matchOver, standing])
    : liveText(app, t, round, standing);
  return {
    embed: { title: titleOf(t, round), color: accentOf(round), description },
    file: round.pending ? undefined : picture(t, round, server),
    buttons,
  };
}

/** The blanks come last, beside the picture, where they scroll out of view latest. */
function liveText(app: App, t: Messages, round: Round, standing: string): string {
  const { hint, match } = stateOf(round);
  const isOpening = round.moves.length === 0 && !match?.earlier.length;
  const howTo = hearsChat(app, round) ? isOpening && t.hangman.howTo : t.hangman.howToWithoutChat;
  return joinLines([
    howTo,
    round.deadline !== null && t.rounds.expires(timestamp(round.deadline)),
    standing,
    lastMovesLine(t, round),
    benchLine(t, round, app.now()),
    chancesLine(t, round),
    aboutLine(t, round),
    hint && t.hangman.hint(plain(hint)),
    blanksBlock(round),
  ]);
}

function shrunk(t: Messages, round: Round): View {
  const meaning = meaningOf(round);
  const link = meaning && hyperlink(t.general.meaningButton, meaning.url);
  const description = [endingLine(t, round), link].filter(Boolean).join(' ');
  return { embed: { color: accentOf(round), description } };
}

function picture(t: Messages, round: Round, { scene, colours }: Server): Upload {
  const revealed = round.ending ? writtenOf(round) : undefined;
  const view = hangmanView(gameOf(round), { scene, colours: colours ?? 'normal' }, revealed);
  const drawing = view.isWon ? t.hangman.wonAlt : t.hangman.sceneAlt[scene](view.misses, CHANCES);
  const misses = view.keys.filter(({ state }) => state === 'miss').map(({ letter }) => letter);
  const alt = [
    t.hangman.blanksAlt(revealed ?? spacedBlanks(round)),
    misses.length > 0 && t.alt.absentLetters(misses.join(', ')),
    drawing,
  ];
  return { name: 'hangman.png', alt: alt.filter(Boolean).join(' '), data: drawHangman(view) };
}
