import { bold, subtext } from 'discord.js';
import { type Button, button, channelSelect, type Select, select } from '../../discord/controls.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { ACCENT } from '../views/presentation.ts';
import type { Setting } from './setting.ts';

export interface Contents<Request> {
  readonly title: string;
  readonly settings: readonly Setting<Request>[];
  readonly warnings?: readonly string[];
  /** Shown while no setting is open. */
  readonly buttons?: readonly Button[];
}

interface PanelIds {
  readonly picker: string;
  control(place: { key: string; index: number }): string;
}

/** Lists the settings, or shows the one that is open with its controls. */
export function panelView<Request>(
  messages: Messages,
  ids: PanelIds,
  { title, settings, warnings = [], buttons }: Contents<Request>,
  openKey?: string,
  note?: string,
): View {
  const open = settings.find(({ key }) => key === openKey);
  const t = messages.settings;
  const { labelled } = messages.general;
  // The whole list and a setting's controls do not fit a phone together.
  const lines = open
    ? [bold(labelled(open.name, open.value)), subtext(open.about)]
    : settings.map(({ name, value }) => labelled(name, value));
  const choices = [
    ...(open ? [{ value: 'all', label: t.allSettings }] : []),
    ...settings.map(({ key, name }) => ({ value: key, label: name })),
  ];
  const picker = select(ids.picker, choices, { current: open?.key, placeholder: t.pick });
  const controls = open ? controlsOf(messages, ids, open) : { selects: [], buttons };
  // Notes go last, next to the controls, as a phone may have scrolled the top out of view.
  const notes = [note ?? [], warnings].flat();
  const description = [...lines, '', ...notes].join('\n').trim();
  return {
    // One setting a line: a phone stacks an embed's fields, which would take two screens.
    embed: { title, color: ACCENT.open, description },
    rows: [picker, ...controls.selects],
    buttons: controls.buttons,
  };
}

function controlsOf<Request>(
  t: Messages,
  ids: PanelIds,
  { key, controls }: Setting<Request>,
): { selects: Select[]; buttons: Button[] } {
  const selects: Select[] = [];
  const buttons: Button[] = [];
  for (const [index, control] of controls.entries()) {
    const id = ids.control({ key, index });
    if (control.isHidden) continue;
    if (control.kind === 'choice') selects.push(select(id, control.choices, control));
    else if (control.kind === 'channel') selects.push(channelSelect(id, control.types, control));
    else buttons.push(button(id, control.kind === 'zone' ? t.settings.zoneButton : control.label));
  }
  return { selects, buttons };
}
