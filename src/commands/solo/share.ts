import { type Answer, privately, publicly } from '../../discord/answer.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { claimShare, confirmShare } from '../../store/games.ts';
import type { Context } from '../kit/context.ts';
import { onButton } from '../kit/handlers.ts';
import { cardView } from '../views/result-card.ts';
import { SHARE } from './ids.ts';

export const shareButton = onButton(SHARE, { public: true, run: share });

async function share(context: Context, { id }: { id: string }): Promise<Answer> {
  const { channelId, colours, db, games, now, person, t, tasks } = context;
  const move = await games.count(context, id);
  const result = move?.board.ending?.result;
  if (!result) return privately(move ? t.wordle.notFinished : t.general.gameGone);
  if (!(await claimShare(db, id, channelId, now()))) return privately(t.wordle.alreadyShared);
  const card = { person, results: [result], colours };
  return publicly(await cardView(context, MESSAGES[context.publicLanguage], card), () =>
    tasks.start('share', () => confirmShare(db, id)),
  );
}
