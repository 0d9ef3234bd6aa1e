import { bold, subtext } from 'discord.js';
import { inBatches } from '../../core/batches.ts';
import { type Button, button } from '../../discord/controls.ts';
import type { Precondition } from '../../discord/routes.ts';
import type { View } from '../../discord/view.ts';
import type { Context } from '../kit/context.ts';
import type { Command } from '../kit/feature.ts';
import { byManager } from '../kit/preconditions.ts';
import { homeView } from '../views/help.ts';
import { ACCENT } from '../views/presentation.ts';
import { ENTRIES, type Entry } from './entries.ts';
import { OPEN_PAGE, type PageName } from './ids.ts';
import { shortcutId } from './shortcut.ts';

/** What fits side by side on a phone. With Discord's five rows, a page has room for nine entries. */
const BUTTONS_A_ROW = 2;

interface Offer {
  readonly button: Button;
  readonly line?: string | undefined;
  readonly requires: readonly Precondition<Context>[];
}

export function homePage(context: Context): View {
  return homeView(context.t, context.colours, {
    isManager: !byManager(context),
    readsChat: context.application.readsChat,
  });
}

/** Offers what would work for this player in this place, and says why the rest would not. */
export async function pageView(
  context: Context,
  commands: readonly Command[],
  page: PageName,
): Promise<View> {
  if (page === 'home') return homePage(context);
  const t = context.t.help;
  const offers = ENTRIES[page].flatMap((entry) => offerOf(context, commands, entry) ?? []);
  const refusals = new Map<Precondition<Context>, string | undefined>();
  for (const precondition of new Set(offers.flatMap(({ requires }) => requires))) {
    refusals.set(precondition, await precondition(context));
  }
  const refusalOf = ({ requires }: Offer): string | undefined =>
    requires.map((precondition) => refusals.get(precondition)).find(Boolean);
  const open = offers.filter((offer) => !refusalOf(offer));
  const reasons = [...new Set(offers.flatMap((offer) => refusalOf(offer) ?? []))];
  const lines = [
    ...open.flatMap(({ line }) => line ?? []),
    ...reasons.map((reason) => (open.length > 0 ? subtext(t.notAllHere(reason)) : reason)),
  ];
  const buttons = [
    ...open.map((offer) => offer.button),
    button(OPEN_PAGE.write({ page: 'home' }), t.backButton),
  ];
  return {
    embed: {
      color: ACCENT.open,
      title: t.pages[page].button,
      description: lines.join('\n') || undefined,
    },
    rows: inBatches(buttons, BUTTONS_A_ROW),
  };
}

function offerOf({ t }: Context, commands: readonly Command[], entry: Entry): Offer | undefined {
  if ('button' in entry) return { button: entry.button(t), requires: entry.requires };
  const command = commands.find(({ name }) => name === entry.command);
  const texts = t.help.entries[entry.name];
  return (
    command && {
      button: button(shortcutId(command.name).write({ ask: entry.ask }), texts.button, 'Primary'),
      line: 'about' in texts ? t.general.labelled(bold(texts.button), texts.about) : undefined,
      requires: command.requires ?? [],
    }
  );
}
