import { bold, subtext } from 'discord.js';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { type Button, button, channelSelect, type Select, select } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Precondition } from '../../discord/routes.ts';
import type { View } from '../../discord/view.ts';
import { type Context, contextFor } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import { onButton, onSelect, unknownControl } from '../kit/handlers.ts';
import { ACCENT } from '../views/presentation.ts';
import {
  AUTOMATIC,
  isAnyGiven,
  MAX_ZONE_LENGTH,
  type Preferences,
  type ReadPreferences,
  type TypedPreferences,
} from './preferences.ts';
import type { Setting } from './setting.ts';
import { confirmation, zoneQuestion } from './views.ts';

type Refusal = { readonly refusal: string };

export interface Contents<Request> {
  readonly title: string;
  readonly settings: readonly Setting<Request>[];
  readonly warnings?: readonly string[];
  /** Shown while no setting is open. */
  readonly buttons?: readonly Button[];
}

interface PanelDeclaration<Request> {
  /** The command's name. */
  readonly name: string;
  readonly requires?: readonly Precondition<Context>[];
  owner(context: Context): Preferences;
  contents(context: Context): Contents<Request> | Promise<Contents<Request>>;
  /** Saves all of a request, or nothing. */
  save(
    context: Context,
    request: Request | Partial<TypedPreferences>,
  ): Promise<ReadPreferences | Refusal>;
}

interface Panel<Request> {
  readonly handlers: readonly Handler[];
  /** Saves what a command's options ask for, if anything, and shows the panel. */
  run(context: Context, request?: Request): Promise<Answer>;
}

/** A private message that lists settings, and opens the controls of whichever is picked. */
export function settingsPanel<Request extends Partial<TypedPreferences>>({
  name,
  requires,
  owner,
  contents,
  save,
}: PanelDeclaration<Request>): Panel<Request> {
  const OPEN = customId(`${name}:setting`, {});
  const USE = customId(`${name}:control`, { key: part.text, index: part.integer });
  const PICK_ZONE = customId(`${name}:zone`, { zone: part.text });

  const zoneForm = form({
    id: customId(`${name}:zone-form`, {}),
    requires,
    layout: ({ t: { settings: t } }) => ({
      title: t.timeZone,
      fields: {
        timezone: {
          label: t.timeZone,
          description: t.timeZoneHint,
          maxLength: MAX_ZONE_LENGTH,
          optional: true,
        },
      },
    }),
    async run(context, { timezone }) {
      const outcome = await change(context, { timezone: timezone.trim() || AUTOMATIC });
      return 'refusal' in outcome ? outcome : inPlace(outcome);
    },
  });

  async function view(context: Context, openKey?: string, note?: string): Promise<View> {
    const { title, settings, warnings = [], buttons } = await contents(context);
    const open = settings.find(({ key }) => key === openKey);
    const t = context.t.settings;
    const { labelled } = context.t.general;
    // The whole list and a setting's controls do not fit a phone together.
    const lines = open
      ? [bold(labelled(open.name, open.value)), subtext(open.about)]
      : settings.map(({ name, value }) => labelled(name, value));
    const choices = [
      ...(open ? [{ value: 'all', label: t.allSettings }] : []),
      ...settings.map(({ key, name }) => ({ value: key, label: name })),
    ];
    const picker = select(OPEN.write({}), choices, { current: open?.key, placeholder: t.pick });
    const controls = open ? controlsOf(context, open) : { selects: [], buttons };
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

  function controlsOf(
    { t }: Context,
    { key, controls }: Setting<Request>,
  ): { selects: Select[]; buttons: Button[] } {
    const selects: Select[] = [];
    const buttons: Button[] = [];
    for (const [index, control] of controls.entries()) {
      const id = USE.write({ key, index });
      if (control.isHidden) continue;
      if (control.kind === 'choice') selects.push(select(id, control.choices, control));
      else if (control.kind === 'channel') selects.push(channelSelect(id, control.types, control));
      else
        buttons.push(button(id, control.kind === 'zone' ? t.settings.zoneButton : control.label));
    }
    return { selects, buttons };
  }

  async function change(
    context: Context,
    request: Request | Partial<TypedPreferences>,
    openKey?: string,
  ): Promise<View | Refusal> {
    const outcome = await save(context, request);
    if ('refusal' in outcome) return outcome;
    // Loaded again, so that a new language already applies to the reply.
    const saved = await contextFor(context, context.interaction);
    const { changes, zonesInDoubt } = outcome;
    const hasSavedMore = isAnyGiven({ ...request, timezone: undefined });
    return zonesInDoubt.length > 0
      ? zoneQuestion(saved, PICK_ZONE, zonesInDoubt, hasSavedMore)
      : view(saved, openKey, confirmation(saved, changes.timeZone));
  }

  /** A refusal redraws the panel too, or its select would go on showing what was refused. */
  async function changeInPlace(
    context: Context,
    request: Request | Partial<TypedPreferences>,
    openKey?: string,
  ): Promise<Answer> {
    const outcome = await change(context, request, openKey);
    return inPlace(
      'refusal' in outcome ? await view(context, openKey, `❌ ${outcome.refusal}`) : outcome,
    );
  }

  async function use(
    context: Context,
    { key, index }: { key: string; index: number },
    picked = '',
  ): Promise<Answer> {
    const { settings } = await contents(context);
    const control = settings.find((setting) => setting.key === key)?.controls[index];
    switch (control?.kind) {
      case 'zone':
        return zoneForm.open(context, {}, { timezone: owner(context).timeZone ?? '' });
      case 'button':
        return changeInPlace(context, control.request, key);
      case 'channel':
        return changeInPlace(context, control.request(picked), key);
      default: {
        const choice = control?.choices.find(({ value }) => value === picked);
        return choice ? changeInPlace(context, choice.request, key) : unknownControl(context);
      }
    }
  }

  return {
    handlers: [
      zoneForm,
      onSelect(OPEN, part.text, {
        requires,
        run: async (context, _, key) => inPlace(await view(context, key)),
      }),
      onSelect(USE, part.text, { requires, run: use }),
      onButton(USE, { requires, run: use }),
      onButton(PICK_ZONE, {
        requires,
        run: (context, { zone }) => changeInPlace(context, { timezone: zone }),
      }),
    ],
    async run(context, request) {
      const outcome = await (request && isAnyGiven(request)
        ? change(context, request)
        : view(context));
      return privately('refusal' in outcome ? outcome.refusal : outcome);
    },
  };
}
