import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { part } from '../../discord/custom-id.ts';
import { personOf } from '../../discord/people.ts';
import { mayRead } from '../../discord/permissions.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import { messageCommand, onButton, onSelect, type Reply } from '../kit/handlers.ts';
import { nameField, readName } from '../kit/managed-games.ts';
import { byManager } from '../kit/preconditions.ts';
import { type Said, saidIn } from '../kit/untracked-games.ts';
import { type Draft, drafts } from './draft.ts';
import { findMore } from './find.ts';
import { messagesFrom } from './history.ts';
import { ASK_NAME, CHOOSE_SCORE, FIND_MORE, NAME, SAVE, TRACK, TURN_AROUND } from './ids.ts';
import { previewOf } from './preview.ts';
import { draftFrom } from './propose.ts';
import { save } from './save.ts';

const requires = [byManager];
/** For the handlers that read a channel's history. */
const weight = 2;

const trackThisGame = messageCommand({
  label: (t) => t.teach.menu,
  requires,
  weight,
  run(context, { id, channelId, author, member, content }) {
    if (author.bot) return privately(context.t.teach.fromBot);
    return openPreview(context, { id, channelId, person: personOf(author, member), text: content });
  },
});

const trackFound = onButton(TRACK, {
  requires,
  weight,
  async run(context, place) {
    const { interaction, server, t } = context;
    const page = mayRead(interaction, place.channelId) ? await messagesFrom(context, place) : [];
    const paste = saidIn(page, server).find(({ id }) => id === place.id);
    return paste ? openPreview(context, paste) : privately(t.teach.pasteGone);
  },
});

const chooseScore = onSelect(CHOOSE_SCORE, part.integer, {
  requires,
  run: (context, { draftId }, index) =>
    withDraft(context, draftId, (draft) => {
      const candidate = draft.proposal.candidates[index] ?? draft.candidate;
      return show(context, { ...draft, candidate, lowerWins: candidate.lowerWins });
    }),
});

const turnAround = onButton(TURN_AROUND, {
  requires,
  run: (context, { draftId, lowerWins }) =>
    withDraft(context, draftId, (draft) => show(context, { ...draft, lowerWins })),
});

const nameForm = form({
  id: NAME,
  requires,
  weight,
  layout: (context) => ({
    title: context.t.teach.menu,
    fields: { name: nameField(context, context.t.teach.nameHint) },
  }),
  async run(context, values, { draftId }) {
    const draft = drafts.find(context, draftId);
    if (!draft) return privately(context.t.teach.draftGone);
    const typed = readName(context, values.name);
    if ('refusal' in typed) return typed;
    const named = await draftFrom(context, draft.paste, typed.name);
    if (typeof named === 'string') return { refusal: named };
    // A new game that only gets another name keeps what was chosen for it.
    return named.proposal.gameId === undefined && draft.proposal.gameId === undefined
      ? show(context, { ...draft, proposal: { ...draft.proposal, name: named.proposal.name } })
      : show(context, { ...named, id: draftId });
  },
});

const askName = onButton(ASK_NAME, {
  requires,
  run: (context, target) =>
    withDraft(context, target.draftId, ({ proposal: { name } }) =>
      nameForm.open(context, target, { name }),
    ),
});

const saveDraft = onButton(SAVE, {
  requires,
  run: (context, { draftId }) => withDraft(context, draftId, (draft) => save(context, draft)),
});

/** Lets a manager teach the bot a daily game, or a new form of one, from a paste. */
export const teach: Feature = {
  handlers: [
    trackThisGame,
    trackFound,
    onButton(FIND_MORE, { requires, weight, run: findMore }),
    chooseScore,
    turnAround,
    askName,
    nameForm,
    saveDraft,
  ],
};

async function openPreview(context: Context, paste: Omit<Said, 'sentDay'>): Promise<Answer> {
  const draft = await draftFrom(context, paste);
  return typeof draft === 'string' ? privately(draft) : show(context, draft, privately);
}

function show(context: Context, draft: Draft, place = inPlace): Answer {
  drafts.keep(context, draft);
  return place(previewOf(context, draft));
}

function withDraft(context: Context, id: string, run: (draft: Draft) => Reply): Reply {
  const draft = drafts.find(context, id);
  return draft ? run(draft) : privately(context.t.teach.draftGone);
}
