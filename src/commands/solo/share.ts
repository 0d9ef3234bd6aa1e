import { channelMention } from 'discord.js';
import type { Result } from '../../core/dailies/index.ts';
import { type Answer, privately, publicly } from '../../discord/answer.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { Group } from '../../services/games/group.ts';
import { type Context, serverMessages } from '../kit/context.ts';
import { onButton } from '../kit/handlers.ts';
import { reserveCard } from '../kit/posted-cards.ts';
import { cardView } from '../views/result-card.ts';
import { SHARE } from './ids.ts';
import { mayWriteIn } from './may-share.ts';

export const shareButton = onButton(SHARE, {
  public: true,
  async run(context, { id }) {
    const { games, t } = context;
    const move = await games.count(context, id);
    const result = move?.board.ending?.result;
    if (!result) return privately(move ? t.wordle.notFinished : t.general.gameGone);
    const group = move.board.daily?.group;
    return group ? shareWithGroup(context, id, result, group) : shareHere(context, id, result);
  },
});

async function shareHere(context: Context, id: string, result: Result): Promise<Answer> {
  const { colours, person, publicLanguage, t } = context;
  const card = { person, results: [result], colours };
  const view = await cardView(context, MESSAGES[publicLanguage], card);
  const onPosted = await reserveCard(context, id);
  return onPosted ? publicly(view, onPosted) : privately(t.wordle.alreadyShared);
}

/** From a DM, where nobody else would see the card. */
async function shareWithGroup(
  context: Context,
  id: string,
  result: Result,
  { channelId, person, server }: Group,
): Promise<Answer> {
  const { channels, client, colours, requestId } = context;
  const t = context.t.wordle;
  const place = { guildId: server.guildId, channelId };
  const mention = channelMention(channelId);
  if (!channels.mayPost(channelId) || !(await mayWriteIn(client, place, person.id))) {
    return privately(t.cannotShareIn(mention));
  }
  const card = { person, results: [result], colours };
  const view = await cardView(context, serverMessages(context, server), card);
  const onPosted = await reserveCard(context, id, place);
  if (!onPosted) return privately(t.alreadySharedIn(mention));
  onPosted((await channels.send(channelId, `share:${requestId}`, view)).id);
  return privately(t.sharedIn(mention));
}
