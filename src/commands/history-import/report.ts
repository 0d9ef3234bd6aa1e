import { channelMention } from 'discord.js';
import type { Catalogue } from '../../core/dailies/index.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { Import } from '../../store/imports.ts';
import type { UntrackedGame } from '../kit/untracked-games.ts';
import { MOST_OFFERED, trackButtons } from '../teach/ids.ts';
import { fitting } from '../views/presentation.ts';

/** Of a message's 2,000 characters. The rest is for the tally and the untracked games. */
const ROOM_FOR_GAMES = 900;
const MOST_UNTRACKED_KEPT = 100;

export function report(job: Import, { games }: Catalogue): View {
  const t = MESSAGES[job.language];
  const words = t.historyImport;
  const found = gamesFound(job);
  const byGame = games
    .map((game) => ({ name: game.name, results: found[game.id] ?? 0 }))
    .filter(({ results }) => results > 0)
    .sort((a, b) => b.results - a.results)
    .map(({ name, results }) => `- ${words.ofGame(name, results)}`);
  const untracked = job.state === 'reading' ? [] : untrackedIn(job).slice(0, MOST_OFFERED);
  const lines = [
    words[job.state](channelMention(job.channelId), words.tally(job.scanned, job.found)),
    ...fitting(t, byGame, ROOM_FOR_GAMES),
    ...(job.skipped > 0 ? [words.skipped(job.skipped)] : []),
    ...(untracked.length > 0 ? [t.teach.untracked] : []),
    ...untracked.map(({ name, pastes }) => `- ${t.teach.pastesOf(name, pastes)}`),
  ];
  return { content: lines.join('\n'), rows: trackButtons(untracked) };
}

export function gamesFound({ games }: Import): Partial<Record<string, number>> {
  return JSON.parse(games);
}

/** A game that was found before keeps its sample, which is the newer one. */
export function withUntracked(job: Import, found: readonly UntrackedGame[]): Import {
  const byName = new Map<string, UntrackedGame>();
  for (const game of [...untrackedIn(job), ...found]) {
    const known = byName.get(game.name);
    byName.set(game.name, known ? { ...known, pastes: known.pastes + game.pastes } : game);
  }
  const mostPasted = [...byName.values()].sort((a, b) => b.pastes - a.pastes);
  return { ...job, untracked: JSON.stringify(mostPasted.slice(0, MOST_UNTRACKED_KEPT)) };
}

function untrackedIn({ untracked }: Import): UntrackedGame[] {
  return JSON.parse(untracked);
}
