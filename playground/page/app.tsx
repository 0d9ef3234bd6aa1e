import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FormView, Request, Snapshot } from '../protocol.ts';
import { Channel } from './channel.tsx';
import { ChatContext } from './chat.ts';
import { FormDialog } from './form-dialog.tsx';
import type { Ask } from './link.ts';
import { Sidebar } from './sidebar.tsx';
import { WORDS } from './words/index.ts';

interface Props {
  snapshot: Snapshot;
  ask: Ask;
  isClosed: boolean;
}

export function App({ snapshot, ask, isClosed }: Props): VNode {
  const [form, setForm] = useState<FormView>();
  const [error, setError] = useState<string>();
  const words = WORDS[snapshot.locale];

  async function act(request: Request): Promise<boolean> {
    setError(undefined);
    const reply = await ask(request);
    if (reply.form) setForm(reply.form);
    if (reply.error) setError(reply.error);
    return !reply.error;
  }

  return (
    <ChatContext.Provider value={{ snapshot, words, ask, act, complain: setError }}>
      <header class={isClosed ? 'notice closed' : 'notice'} aria-live="polite">
        {isClosed ? words.closed : words.notice}
      </header>
      <div class="app" inert={isClosed}>
        <Sidebar />
        <Channel key={`${snapshot.playerId} ${snapshot.channel.id}`} error={error} />
      </div>
      {form && <FormDialog form={form} onClose={() => setForm(undefined)} />}
    </ChatContext.Provider>
  );
}
