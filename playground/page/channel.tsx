import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MessageView } from '../protocol.ts';
import { useChat } from './chat.ts';
import { Composer, type Target } from './composer.tsx';
import { Message } from './message.tsx';
import { MessageMenu } from './message-menu.tsx';

export function Channel({ error }: { error: string | undefined }): VNode {
  const { snapshot, words } = useChat();
  const [menuFor, setMenuFor] = useState<MessageView>();
  const [target, setTarget] = useState<Target>();
  const scroller = useRef<HTMLDivElement>(null);
  const { channel, messages } = snapshot;

  // The list is laid out from the bottom, so 0 is the newest message.
  const newestId = messages.at(-1)?.id;
  useLayoutEffect(() => void scroller.current?.scrollTo({ top: 0 }), [newestId]);

  return (
    <main>
      <div class="scroller" ref={scroller}>
        <div role="log" aria-label={channel.name}>
          <div class="welcome">
            <h2>{words.welcome(channel.name)}</h2>
            <p>{words.introduction}</p>
            {snapshot.simulates !== undefined && <p>{words.madeUp}</p>}
          </div>
          {messages.map((message, place) => (
            <Message
              key={message.id}
              message={message}
              previous={messages[place - 1]}
              onMenu={() => setMenuFor(message)}
            />
          ))}
        </div>
      </div>
      <p class="error" role="alert">
        {error}
      </p>
      <Composer target={target} onTarget={setTarget} />
      {menuFor && (
        <MessageMenu message={menuFor} onTarget={setTarget} onClose={() => setMenuFor(undefined)} />
      )}
    </main>
  );
}
