import { KEPT_DAYS } from '../../core/retention.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { closeHistory } from '../../store/ledger/readings.ts';
import { exportPerson } from '../../store/personal-data.ts';
import { changePlayer, type Player } from '../../store/players.ts';
import type { Flag } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { ACCENT } from '../views/presentation.ts';

// Each button acts on whoever presses it, so none has a target.
const SHOW = customId('privacy:show', {});
const OPT_OUT = customId('privacy:opt-out', {});
const OPT_IN = customId('privacy:opt-in', {});
const EXPORT = customId('privacy:export', {});
const DELETE = customId('privacy:delete', {});
const CONFIRM = customId('privacy:confirm', {});

export const privacy: Feature = {
  handlers: [
    command({
      name: 'privacy',
      description: (t) => t.privacy.command,
      run: (context) => privately(overview(context)),
    }),
    onButton(SHOW, { run: (context) => inPlace(overview(context)) }),
    onButton(OPT_OUT, { run: (context) => setOptedOut(context, 1) }),
    onButton(OPT_IN, { run: (context) => setOptedOut(context, 0) }),
    onButton(EXPORT, { weight: 10, run: sendExport }),
    onButton(DELETE, { run: askToConfirm }),
    onButton(CONFIRM, { run: deleteEverything }),
  ],
};

function overview(context: Context, { optedOut }: Player = context.player): View {
  const t = context.t.privacy;
  const url = context.application.privacyPolicyUrl;
  const paragraphs = [
    t.kept(KEPT_DAYS.removedServer, KEPT_DAYS.casualGame),
    optedOut ? t.optedOut : t.tracked,
    url && t.policy(url),
  ];
  return {
    embed: {
      title: t.title,
      color: ACCENT.open,
      description: paragraphs.filter(Boolean).join('\n\n'),
    },
    buttons: [
      button(EXPORT.write({}), t.exportButton),
      optedOut
        ? button(OPT_IN.write({}), t.optInButton)
        : button(OPT_OUT.write({}), t.optOutButton),
      button(DELETE.write({}), t.deleteButton, 'Danger'),
    ],
  };
}

async function setOptedOut(context: Context, optedOut: Flag): Promise<Answer> {
  const { db, now, player } = context;
  if (player.optedOut) await closeHistory(db, player.userId, now());
  return inPlace(overview(context, await changePlayer(db, player.userId, { optedOut })));
}

async function sendExport({ client, db, person, t }: Context): Promise<Answer> {
  const data = Buffer.from(
    JSON.stringify(await exportPerson(db, person.id, client.guilds.cache), null, 2),
  );
  return privately({
    content: t.privacy.exported,
    file: { name: 'wordhall-data.json', alt: t.privacy.exportAlt, data },
  });
}

function askToConfirm({ t: { privacy: t } }: Context): Answer {
  return inPlace({
    content: t.confirm,
    buttons: [
      button(CONFIRM.write({}), t.confirmButton, 'Danger'),
      button(SHOW.write({}), t.cancelButton),
    ],
  });
}

async function deleteEverything({ player, results, t }: Context): Promise<Answer> {
  await results.forgetPlayer(player.userId);
  return inPlace({ content: player.optedOut ? t.privacy.deletedOptedOut : t.privacy.deleted });
}
