import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Precondition } from '../../discord/routes.ts';
import type { View } from '../../discord/view.ts';
import { type Context, contextFor } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import { onButton, onSelect, unknownControl } from '../kit/handlers.ts';
import { type Contents, panelView } from './panel-view.ts';
import {
  AUTOMATIC,
  isAnyGiven,
  MAX_ZONE_LENGTH,
  type Preferences,
  type ReadPreferences,
  type TypedPreferences,
} from './preferences.ts';
import { confirmation, zoneQuestion } from './views.ts';

type Refusal = { readonly refusal: string };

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

  const ids = { picker: OPEN.write({}), control: USE.write };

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
    return panelView(context.t, ids, await contents(context), openKey, note);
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
