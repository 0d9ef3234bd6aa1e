import type { DailyGame } from '../../core/dailies/index.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { part } from '../../discord/custom-id.ts';
import type { GameRefusal } from '../../services/results/game-management.ts';
import { countResultsOf } from '../../store/played-games.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import { onButton, onSelect, type Reply } from '../kit/handlers.ts';
import { explainRefusal, nameField, readName, recountFor } from '../kit/managed-games.ts';
import { byManager } from '../kit/preconditions.ts';
import { ACCENT } from '../views/presentation.ts';
import {
  ASK_FORGET,
  ASK_NAME,
  CHOOSE_GAME,
  DROP_FORMS,
  FORGET,
  MANAGE,
  RENAME,
  SWITCH,
  TURN_TO,
} from './ids.ts';
import { gamesList } from './list.ts';

const requires = [byManager];

const renameForm = form({
  id: RENAME,
  requires,
  layout: (context) => ({ title: context.t.games.formTitle, fields: { name: nameField(context) } }),
  async run(context, values, { id }) {
    const typed = readName(context, values.name);
    if ('refusal' in typed) return typed;
    const { guildId } = context.server;
    const refusal = await context.results.management.rename({ guildId, id }, typed.name);
    return refusal ? { refusal: explainRefusal(context, refusal) } : showGame(context, id);
  },
});

const askName = onButton(ASK_NAME, {
  requires,
  run: (context, { id }) =>
    withGame(context, id, ({ name }) => renameForm.open(context, { id }, { name })),
});

const switchGame = onButton(SWITCH, {
  requires,
  async run(context, { id, to }) {
    const { management } = context.results;
    const key = { guildId: context.server.guildId, id };
    const change =
      to === 'on' ? management.switchOn(key, await recountFor(context)) : management.switchOff(key);
    return showChanged(context, id, await change);
  },
});

const dropForms = onButton(DROP_FORMS, {
  requires,
  async run(context, { id }) {
    const { results, server } = context;
    return showChanged(
      context,
      id,
      await results.management.dropForms({ guildId: server.guildId, id }),
    );
  },
});

const askForget = onButton(ASK_FORGET, {
  requires,
  run: (context, { id }) =>
    withGame(context, id, async ({ name }) => {
      const { catalogues, db, server, t } = context;
      const question = t.games.forget(name, await countResultsOf(db, server.guildId, id));
      const isTaught = catalogues.of(server.guildId).isTaught(id);
      return inPlace({
        content: isTaught ? question : `${question} ${t.games.staysOff}`,
        buttons: [
          button(FORGET.write({ id }), t.games.forgetButton, 'Danger'),
          button(MANAGE.write({ id }), t.games.keepButton),
        ],
      });
    }),
});

const forget = onButton(FORGET, {
  requires,
  run: (context, { id }) =>
    withGame(context, id, async ({ name }) => {
      const { results, server, t } = context;
      const refusal = await results.management.forget({ guildId: server.guildId, id });
      if (refusal) return privately(explainRefusal(context, refusal));
      return inPlace(await gamesList(context, 1, t.games.forgotten(name)));
    }),
});

export const MANAGING: readonly Handler[] = [
  onSelect(CHOOSE_GAME, part.text, { requires, run: (context, _, id) => showGame(context, id) }),
  onButton(MANAGE, { requires, run: (context, { id }) => showGame(context, id) }),
  askName,
  renameForm,
  switchGame,
  dropForms,
  askForget,
  forget,
];

function showChanged(context: Context, id: string, refusal: GameRefusal | undefined): Reply {
  return refusal ? privately(explainRefusal(context, refusal)) : showGame(context, id);
}

function showGame(context: Context, id: string): Reply {
  return withGame(context, id, (game) => gamePanel(context, game));
}

async function gamePanel(
  { catalogues, db, server: { guildId }, t }: Context,
  { id, name, link, scoring }: DailyGame,
): Promise<Answer> {
  const catalogue = catalogues.of(guildId);
  const words = t.games;
  const isOff = catalogue.isOff(id);
  const forms = catalogue.own.changes?.[id]?.forms?.length ?? 0;
  const lines = [
    `${catalogue.isTaught(id) ? words.taught : words.builtIn} · ${t.dailies.results(await countResultsOf(db, guildId, id))}`,
    scoring.better === 'lower' ? t.teach.lowerWins : t.teach.higherWins,
    scoring.byPlacing && t.teach.points,
    forms > 0 && words.addedForms(forms),
    isOff ? words.isOff : words.isOn,
  ];
  return inPlace({
    embed: {
      title: name,
      url: link,
      color: isOff ? ACCENT.over : ACCENT.open,
      description: lines.filter(Boolean).join('\n'),
    },
    buttons: [
      button(ASK_NAME.write({ id }), words.renameButton),
      button(
        SWITCH.write({ id, to: isOff ? 'on' : 'off' }),
        isOff ? words.onButton : words.offButton,
      ),
      ...(forms > 0 ? [button(DROP_FORMS.write({ id }), words.dropFormsButton)] : []),
      button(ASK_FORGET.write({ id }), words.forgetButton, 'Danger'),
      button(TURN_TO.write({ page: 1 }), words.backButton),
    ],
  });
}

function withGame(context: Context, id: string, run: (game: DailyGame) => Reply): Reply {
  const game = context.catalogues.of(context.server.guildId).game(id);
  return game ? run(game) : privately(context.t.games.gone);
}
