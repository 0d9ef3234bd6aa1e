import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { part } from '../../discord/custom-id.ts';
import { personOf } from '../../discord/people.ts';
import type { Context } from '../kit/context.ts';
import { onButton, onSelect, type Reply, unknownControl } from '../kit/handlers.ts';
import { byManager, mayPost } from '../kit/preconditions.ts';
import { detailsOf } from './details.ts';
import { drafts, type Preview } from './draft.ts';
import { ANSWER, DETAILS, IMPORT, LEAVE_OUT, PICK_MEMBER, PICK_NAME, TURN_PAGE } from './ids.ts';
import { type Name, picked } from './names.ts';
import { previewOf } from './preview.ts';
import { answerOf } from './question.ts';
import { readDraft } from './read.ts';
import { startImport } from './start.ts';

const requires = [byManager];

export const previewControls = [
  onSelect(ANSWER, part.text, {
    requires,
    weight: 3,
    async run(context, { draft: id, ask }, choice) {
      const draft = drafts.find(context, id);
      if (!draft) return gone(context);
      const answers = { ...draft.answers, ...answerOf(context, ask, choice) };
      return inPlace(await readDraft(context, { id, source: draft.source, answers }));
    },
  }),
  onSelect(PICK_NAME, part.integer, {
    requires,
    run: (context, { draft }, name) => show(context, { draft, name }),
  }),
  onButton(TURN_PAGE, { requires, run: show }),
  onSelect(PICK_MEMBER, part.text, {
    requires,
    run(context, target, userId) {
      const { interaction, t } = context;
      if (!interaction.isUserSelectMenu()) return unknownControl(context);
      const [user, member] = [interaction.users.get(userId), interaction.members.get(userId)];
      if (!user || user.bot || !member) return privately(t.fileImport.notAPlayer);
      return decide(context, target, (name) => picked(context, name, personOf(user, member)));
    },
  }),
  onButton(LEAVE_OUT, {
    requires,
    run: (context, target) =>
      decide(context, target, async (name) => ({ ...name, status: 'leftOut' })),
  }),
  onButton(DETAILS, {
    requires,
    run: (context, { draft }) =>
      withPreview(context, draft, (preview) =>
        privately(detailsOf(context.t, preview, context.t.fileImport.details)),
      ),
  }),
  onButton(IMPORT, {
    requires: [byManager, mayPost],
    weight: 3,
    run: (context, { draft }) =>
      withPreview(context, draft, (preview) => startImport(context, preview)),
  }),
];

type AtName = Parameters<typeof TURN_PAGE.write>[0];

function show(context: Context, { draft, name }: AtName): Reply {
  return withPreview(context, draft, (preview) => inPlace(previewOf(context, preview, name)));
}

/** Settles one name, and moves the picker on to the next that has no member. */
function decide(context: Context, at: AtName, change: (name: Name) => Promise<Name>): Reply {
  return withPreview(context, at.draft, async (preview) => {
    const { names } = preview;
    const name = names[at.name];
    if (!name) return unknownControl(context);
    names[at.name] = await change(name);
    const next = names.findIndex(({ status }, index) => index > at.name && status === 'unknown');
    return inPlace(previewOf(context, preview, next < 0 ? at.name : next));
  });
}

function withPreview(context: Context, id: string, use: (preview: Preview) => Reply): Reply {
  const draft = drafts.find(context, id);
  return draft && 'file' in draft ? use(draft) : gone(context);
}

function gone({ t }: Context): Answer {
  return inPlace({ content: t.fileImport.previewGone });
}
