import { privately } from '../../discord/answer.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { nameInText } from '../views/presentation.ts';
import { exportCommand } from './export.ts';
import { voidCommand } from './void.ts';

const player = required(option.person((t) => t.moderation.playerOption));

const exclude = command({
  name: 'results exclude',
  description: (t) => t.moderation.excludeCommand,
  requires: [byManager],
  options: { player },
  async run({ results, server: { guildId }, t }, { player }) {
    await results.moderation.exclude({ guildId, userId: player.id });
    return privately(t.moderation.excluded(nameInText(t, player)));
  },
});

const restore = command({
  name: 'results restore',
  description: (t) => t.moderation.restoreCommand,
  requires: [byManager],
  options: { player },
  async run({ results, server: { guildId }, t }, { player }) {
    const lifted = await results.moderation.restore({ guildId, userId: player.id });
    const voids = lifted.filter(({ game }) => game !== 'all').length;
    const name = nameInText(t, player);
    const lines = [
      ...(lifted.length > voids ? [t.moderation.readmitted(name)] : []),
      ...(voids > 0 ? [t.moderation.unvoided(name, voids)] : []),
    ];
    return privately(lines.join('\n') || t.moderation.nothingToRestore(name));
  },
});

/** What a server's managers can do about its results. */
export const moderation: Feature = { handlers: [voidCommand, exclude, restore, exportCommand] };
