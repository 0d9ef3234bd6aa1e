import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Request, Snapshot } from '../protocol.ts';
import type { Ask } from './link.ts';
import type { Words } from './words/en.ts';

interface Chat {
  readonly snapshot: Snapshot;
  readonly words: Words;
  readonly ask: Ask;
  /** Asks, shows the form or the error that comes back, and tells whether it went well. */
  act(request: Request): Promise<boolean>;
  complain(error: string): void;
}

export const ChatContext = createContext<Chat | undefined>(undefined);

export function useChat(): Chat {
  const chat = useContext(ChatContext);
  if (!chat) throw new Error('This component belongs inside the App');
  return chat;
}
