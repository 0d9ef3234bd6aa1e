import { createHash } from 'node:crypto';
import { definitionOf } from '../../core/teaching/index.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { gamesButton } from '../games/ids.ts';
import type { Context } from '../kit/context.ts';
import { explainRefusal, readName, recountFor } from '../kit/managed-games.ts';
import { type Draft, drafts } from './draft.ts';
import { readsHistory } from './history.ts';
import { findMoreButton } from './ids.ts';

export async function save(context: Context, draft: Draft): Promise<Answer> {
  const { results, server, t } = context;
  const { paste, proposal, candidate, lowerWins } = draft;
  const { name, gameId } = proposal;
  const { guildId } = server;
  const screened = readName(context, name);
  if (!gameId && 'refusal' in screened) return privately(screened.refusal);

  const recount = await recountFor(context, paste.channelId);
  const refusal = await (gameId
    ? results.management.addForm({ guildId, id: gameId }, candidate.form, recount)
    : results.management.teach(
        guildId,
        definitionOf(proposal, candidate, { id: newId(name, context.requestId), lowerWins }),
        recount,
      ));
  if (refusal) return privately(explainRefusal(context, refusal));

  drafts.drop(context, draft.id);
  const lines = [
    (gameId ? t.teach.mended : t.teach.saved)(name),
    readsHistory(context, paste.channelId) ? t.teach.counting : t.teach.noHistory,
    ...(gameId ? [] : [t.teach.points]),
  ];
  return inPlace({ content: lines.join('\n'), buttons: [gamesButton(t), findMoreButton(t)] });
}

/** Unique across servers, as a player's own statistics gather a game's results from all of them. */
function newId(name: string, requestId: string): string {
  const stem = name
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .slice(0, 7);
  return `${stem || 'game'}-${createHash('sha256').update(requestId).digest('hex').slice(0, 10)}`;
}
