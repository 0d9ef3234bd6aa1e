import { isDeepStrictEqual } from 'node:util';
import type { Message } from 'discord.js';
import type { Result } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import { type Answer, privately, publicly } from '../../discord/answer.ts';
import { customId } from '../../discord/custom-id.ts';
import { MAX_TEXT_LENGTH } from '../../discord/forms.ts';
import { personOf } from '../../discord/people.ts';
import { isBotPresent } from '../../discord/permissions.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { verifiedResults } from '../../services/results/played.ts';
import { findMembers } from '../../store/members.ts';
import { resultsOfMessage } from '../../store/results.ts';
import { outdateMessage } from '../../store/standing-messages.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { type FormAnswer, form } from '../kit/form.ts';
import { command, messageCommand } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { noteCard } from '../kit/posted-cards.ts';
import { cardView, type ShownResult } from '../views/result-card.ts';
import { followUpPrivately } from './follow-up.ts';
import { uncountedNote } from './uncounted.ts';

/** Each result after the first counts as another use toward the flood limit, up to this many. */
const MAX_FURTHER_USES = 20;

const shareForm = form({
  id: customId('share:result', {}),
  public: true,
  layout: ({ t }) => ({
    title: t.share.formTitle,
    fields: { result: { label: t.share.formLabel, maxLength: MAX_TEXT_LENGTH, multiline: true } },
  }),
  run: (context, { result }) => shareResults(context, result),
});

const shareCommand = command({
  name: 'wordle share',
  description: (t) => t.share.command,
  public: true,
  options: { result: option.string((t) => t.share.resultOption) },
  run: (context, { result }) =>
    result === undefined ? shareForm.open(context, {}) : shareForm.submit(context, {}, { result }),
});

const drawAsGrid = messageCommand({ label: (t) => t.share.menu, public: true, run: drawMessage });

/** Turns results into cards on request. */
export const share: Feature = { handlers: [shareCommand, shareForm, drawAsGrid] };

async function shareResults(context: Context, text: string): Promise<FormAnswer> {
  const { channelId, interaction, person, results: ledger, tasks } = context;
  const read = await resultsIn(context, person, text);
  if (typeof read === 'string') return { refusal: read };

  const results = await ledger.judgeShare(context, read);
  return publicly(await draw(context, person, results), (id) =>
    tasks.start('shared result', async () => {
      const card = { id, channelId: isBotPresent(interaction) ? channelId : undefined };
      await ledger.recordShare(context, card, results);
      await noteCard(context, id, { userId: person.id });
      const note = uncountedNote(context, results);
      if (note) await followUpPrivately(interaction, note);
    }),
  );
}

async function drawMessage(context: Context, message: Message): Promise<Answer> {
  // Discord sends the message without its author's nickname and avatar in this server.
  const known = await findMembers(context.db, context.server.guildId, [message.author.id]);
  const author = known.get(message.author.id) ?? personOf(message.author, message.member);
  const results = await resultsIn(context, author, message.content);
  if (typeof results === 'string') return privately(results);
  const claimed = await resultsOfMessage(context.db, message.id);
  const isChanged = ({ game, day }: Result): boolean =>
    claimed.some((claim) => claim.changed && claim.game.id === game.id && claim.day === day);
  const marked = results.map((result) => ({ ...result, changed: isChanged(result) }));
  return publicly(await draw(context, author, marked), (id) =>
    context.tasks.start('drawn card', async () => {
      await noteCard(context, id, { userId: author.id, pasteId: message.id });
      // The paste may have changed while its card was being sent.
      if (isDeepStrictEqual(claimed, await resultsOfMessage(context.db, message.id))) return;
      await outdateMessage(context.db, id, context.now());
    }),
  );
}

/** The results to draw for `player`, or the reason to give for drawing none. */
async function resultsIn(
  { catalogues, db, flood, person, server, t, today }: Context,
  player: Person,
  text: string,
): Promise<Result[] | string> {
  const paste = catalogues.of(server.guildId).readAnyDay(text, today);
  if (!paste.ok) return t.share.refusals[paste.code];
  const furtherUses = Math.min(paste.results.length - 1, MAX_FURTHER_USES);
  if (!flood.admits(person.id, furtherUses)) return t.general.trouble.flooded;
  const results = await verifiedResults(db, player.id, paste.results);
  return results.length > 0 ? results : t.share.notPlayed;
}

function draw(context: Context, person: Person, results: readonly ShownResult[]): Promise<View> {
  const { colours, publicLanguage } = context;
  return cardView(context, MESSAGES[publicLanguage], { person, results, colours });
}
