import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Locale } from '../protocol.ts';
import { Avatar } from './avatar.tsx';
import { useChat } from './chat.ts';
import { WORDS } from './words/index.ts';

export function Sidebar(): VNode {
  const { snapshot, words, act } = useChat();
  return (
    <aside>
      <h1>{snapshot.serverName}</h1>
      <nav aria-label={words.channels}>
        <h2 class="caption">{words.channels}</h2>
        {snapshot.channels.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="entry"
            aria-current={id === snapshot.channel.id}
            onClick={() => act({ kind: 'channel', id })}
          >
            {name}
          </button>
        ))}
      </nav>
      <section class="players" aria-label={words.playAs}>
        <h2 class="caption">{words.playAs}</h2>
        {snapshot.players.map((player) => (
          <button
            key={player.id}
            type="button"
            class="entry"
            aria-pressed={player.id === snapshot.playerId}
            onClick={() => act({ kind: 'player', id: player.id })}
          >
            <Avatar person={player} />
            {player.name}
            {player.isManager && <small>{words.manager}</small>}
            {player.roles.map((role) => (
              <small key={role}>{role}</small>
            ))}
          </button>
        ))}
      </section>
      <div class="preferences">
        <select
          aria-label={words.language}
          value={snapshot.locale}
          onChange={(event) => act({ kind: 'locale', locale: event.currentTarget.value as Locale })}
        >
          {Object.entries(WORDS).map(([locale, { languageName }]) => (
            <option key={locale} value={locale} lang={locale}>
              {languageName}
            </option>
          ))}
        </select>
        <ThemeSwitch />
      </div>
    </aside>
  );
}

function ThemeSwitch(): VNode {
  const { words } = useChat();
  const [isLight, setLight] = useState(() => matchMedia('(prefers-color-scheme: light)').matches);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = isLight ? 'light' : 'dark';
  }, [isLight]);
  return (
    <button
      type="button"
      class="icon"
      aria-label={words.lightTheme}
      title={words.lightTheme}
      aria-pressed={isLight}
      onClick={() => setLight(!isLight)}
    >
      ◐
    </button>
  );
}
