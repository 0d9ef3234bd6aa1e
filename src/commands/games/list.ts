import { hyperlink } from 'discord.js';
import { type DailyGame, ownGame } from '../../core/dailies/index.ts';
import { pageOf } from '../../core/pages.ts';
import { select } from '../../discord/controls.ts';
import type { View } from '../../discord/view.ts';
import { gamesPlayedOn } from '../../store/played-games.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import type { Context } from '../kit/context.ts';
import { byManager } from '../kit/preconditions.ts';
import { playButton } from '../solo/ids.ts';
import { findMoreButton } from '../teach/ids.ts';
import { turnButtons } from '../views/pages.ts';
import { ACCENT } from '../views/presentation.ts';
import { CHOOSE_GAME, TURN_TO } from './ids.ts';

/** With its controls, a page fits on a phone's screen. */
const GAMES_A_PAGE = 12;
/** What groups play changes, so these days go before all earlier ones. */
const RECENT_DAYS = 30;

export async function gamesList(context: Context, asked = 1, note?: string): Promise<View> {
  const { catalogues, db, person, server, t, today } = context;
  const { guildId } = server;
  const catalogue = catalogues.of(guildId);
  const { page, pages, shown: games } = pageOf(await listedGames(context), GAMES_A_PAGE, asked);
  const played = await gamesPlayedOn(db, { guildId, userId: person.id, day: today });
  const lineOf = ({ id, name, link }: DailyGame): string => {
    const title = link ? hyperlink(name, link) : name;
    if (catalogue.isOff(id)) return `⏸️ ${title} · ${t.games.off}`;
    return `${played.has(id) ? '✅' : '⬜'} ${title}`;
  };

  const isManager = byManager(context) === undefined;
  const managed = games
    .filter(({ ownLanguage }) => isManager && !ownLanguage)
    .map(({ id, name }) => ({ value: id, label: name }));
  const footer = [t.games.legend, pages > 1 && t.leaderboard.page(page, pages)];
  return {
    content: note,
    embed: {
      title: t.games.title,
      color: ACCENT.open,
      description: [...games.map(lineOf), '', isManager ? t.games.teachMore : t.games.paste].join(
        '\n',
      ),
      footer: { text: footer.filter(Boolean).join(' · ') },
    },
    rows:
      managed.length > 0
        ? [select(CHOOSE_GAME.write({}), managed, { placeholder: t.games.manage })]
        : [],
    buttons: [
      ...turnButtons(t, { page, pages }, (page) => TURN_TO.write({ page })),
      ...games
        .flatMap(({ ownLanguage }) => (ownLanguage ? playButton(t, ownLanguage) : []))
        .slice(0, 1),
      ...(isManager ? [findMoreButton(t)] : []),
    ],
  };
}

/** What was played, taught or changed here. A server with none of those has the bot's own word. */
async function listedGames(context: Context): Promise<DailyGame[]> {
  const { catalogues, longReads, person, publicLanguage, server, today } = context;
  const { guildId } = server;
  const catalogue = catalogues.of(guildId);
  const reader = await longReads.for({ guildId, userId: person.id });
  const ids = new Set([
    ...(await mostPlayedGames(reader, guildId, { first: today - RECENT_DAYS, last: today + 1 })),
    ...(await mostPlayedGames(reader, guildId)),
    ...Object.keys(catalogue.own.changes ?? {}),
  ]);
  const isOff = ({ id }: DailyGame): number => Number(catalogue.isOff(id));
  const games = [...ids]
    .flatMap((id) => catalogue.game(id) ?? [])
    .sort((a, b) => isOff(a) - isOff(b));
  return games.length > 0 ? games : [ownGame(publicLanguage)];
}
