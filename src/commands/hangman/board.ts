import { hyperlink } from 'discord.js';
import { CHANCES, missesOf, withoutLigatures } from '../../core/hangman/rules.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { Upload, View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { drawHangman } from '../../render/hangman/board.ts';
import { hangmanView } from '../../render/hangman/view.ts';
import type { App } from '../../services/app.ts';
import { waitingRounds } from '../../store/rounds.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { accentOf, hearsChat } from '../views/round-status.ts';
import { blanksBlock, spacedBlanks } from './blanks.ts';
import { buttonsOf } from './controls.ts';
import {
  aboutLine,
  benchLine,
  endingLine,
  joinLines,
  lastMovesLine,
  scoresLine,
  titleOf,
  waitingLine,
} from './lines.ts';
import { matchEnd } from './match-end.ts';
import { loadBench } from './moves.ts';
import { earlierWords, runningScores } from './scores.ts';
import { endsMatch } from './sequence.ts';
import { HANGMAN, type HangmanRound, hangmanOf, meaningOf } from './state.ts';

export async function hangmanBoard(app: App, round: HangmanRound): Promise<View | undefined> {
  const t = MESSAGES[round.boardLanguage];
  const { match, gaveWay } = round.state;
  if (gaveWay && round.moves.length === 0) return undefined;
  const earlier = await earlierWords(app.db, round);
  const scores = round.ending || match ? runningScores(earlier, round) : [];
  // The end of a match that was played is its trophy, so it does not shrink.
  const isTrophy = endsMatch(round) && [...earlier, round].some(({ moves }) => moves.length > 0);
  if (round.superseded && !isTrophy) return shrunk(t, round);

  const server = await loadServer(app.db, round.guildId);
  const buttons = buttonsOf(t, round, server);
  if (isTrophy) return { ...(await matchEnd(app, t, round, { earlier, scores })), buttons };

  const standing = scoresLine(t, scores);
  const description = round.ending
    ? joinLines([endingLine(t, round), endsMatch(round) && t.hangman.matchOver, standing])
    : await liveText(app, round, server, standing);
  return {
    embed: { title: titleOf(t, round), color: accentOf(round), description },
    file: round.pending ? undefined : picture(t, round, server),
    buttons,
  };
}

/**
 * The misses and chances are left to the picture, so that more chat fits on a phone. The blanks come
 * last, where they scroll out of view latest.
 */
async function liveText(
  app: App,
  round: HangmanRound,
  server: Server,
  standing: string,
): Promise<string> {
  const t = MESSAGES[round.boardLanguage];
  const { hint, match } = round.state;
  const isOpening = round.moves.length === 0 && !match?.earlier.length;
  const howTo = hearsChat(app, round) ? isOpening && t.hangman.howTo : t.hangman.howToWithoutChat;
  const hasLine = server.hangmanChannelId === round.channelId;
  return joinLines([
    howTo,
    round.deadline !== null && t.rounds.expires(timestamp(round.deadline)),
    hasLine && waitingLine(t, await waitingRounds(app.db, HANGMAN, round.channelId)),
    standing,
    lastMovesLine(t, round),
    benchLine(t, await loadBench(app.db, round)),
    aboutLine(t, round),
    hint && t.hangman.hint(plain(hint)),
    blanksBlock(round),
  ]);
}

function shrunk(t: Messages, round: HangmanRound): View {
  const meaning = meaningOf(round);
  const link = meaning && hyperlink(t.general.meaningButton, meaning.url);
  const description = [endingLine(t, round), link].filter(Boolean).join(' ');
  return { embed: { color: accentOf(round), description } };
}

function picture(t: Messages, round: HangmanRound, { scene, colours }: Server): Upload {
  const game = hangmanOf(round);
  const view = hangmanView(game, { scene, colours: colours ?? 'normal' }, round.ending !== null);
  const misses = missesOf(game).map(withoutLigatures);
  const alt = [
    t.hangman.blanksAlt(round.ending ? game.word : spacedBlanks(round)),
    !round.ending && t.hangman.chancesAlt(CHANCES - misses.length, CHANCES),
    view.isWon ? t.hangman.wonAlt : t.hangman.sceneAlt[scene](view.misses, CHANCES),
    misses.length > 0 && t.hangman.missesAlt(misses.join(', ')),
  ];
  return { name: 'hangman.png', alt: alt.filter(Boolean).join(' '), data: drawHangman(view) };
}
