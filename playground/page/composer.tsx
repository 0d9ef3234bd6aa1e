import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MessageView, Request } from '../protocol.ts';
import { useChat } from './chat.ts';
import { CommandForm } from './command-form.tsx';
import { type Call, isComplete, matchingCommands, readCall } from './command-line.ts';
import { usePicker } from './picker.tsx';

/** The message that the box answers or edits. */
export interface Target {
  readonly kind: 'reply' | 'edit';
  readonly message: MessageView;
}

interface Props {
  target: Target | undefined;
  onTarget(target: Target | undefined): void;
}

export function Composer({ target, onTarget }: Props): VNode {
  const { snapshot, words, act, complain } = useChat();
  const { commands, channel } = snapshot;
  const [text, setText] = useState('');
  const [openCall, setOpenCall] = useState<Call>();
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (target?.kind === 'edit') setText(target.message.source);
    // On a phone, an unasked focus would cover the page with the keyboard.
    if (target || matchMedia('(hover: hover)').matches) box.current?.focus();
  }, [target, openCall]);

  function clear(): void {
    setText('');
    onTarget(undefined);
  }

  async function send(request: Request, typed: string): Promise<void> {
    clear();
    if (!(await act(request))) setText((newer) => newer || typed);
  }

  function open(call: Call): void {
    clear();
    if (call.command.fields.length > 0) setOpenCall(call);
    else act({ kind: 'command', path: call.command.path, options: {} });
  }

  function submit(typed: string, { kind, message }: Partial<Target> = {}): void {
    const line = typed.trim();
    const call = readCall(line, commands);
    if (!line) return;
    if (message && kind === 'edit') send({ kind, id: message.id, text: line }, line);
    else if (!line.startsWith('/')) send({ kind: 'say', text: line, replyTo: message?.id }, line);
    else if (!call) complain(words.noCommand);
    else if (!isComplete(call)) open(call);
    else send({ kind: 'command', path: call.command.path, options: call.values }, line);
  }

  function pick({ value }: { value: string }): void {
    const call = readCall(value, commands);
    if (call) open(call);
  }

  const choices = matchingCommands(target?.kind === 'edit' ? '' : text, commands).map(
    ({ path, description }) => ({ value: `/${path}`, label: `/${path}`, description }),
  );
  const picker = usePicker(words.commands, choices, pick);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    if (isComposing || shiftKey) return;
    const { active } = picker;
    if (key === 'Escape') clear();
    else if (key === 'Tab' && active) {
      event.preventDefault();
      pick(active);
    } else if (key === 'Enter' && (!active || active.value === text.trim())) {
      event.preventDefault();
      submit(text, target);
    } else picker.onKeyDown(event);
  }

  if (openCall) return <CommandForm call={openCall} onClose={() => setOpenCall(undefined)} />;
  return (
    <div class="composer">
      {picker.list && (
        <div class="commands">
          {picker.list}
          <small>{words.pickerKeys}</small>
        </div>
      )}
      {!picker.list && <TryFirst onPick={submit} />}
      {target && (
        <p class="target">
          {target.kind === 'edit' ? words.editing : words.replyingTo(target.message.author.name)}
          <button type="button" class="link" onClick={clear}>
            {words.cancel}
          </button>
        </p>
      )}
      <div class="box">
        <textarea
          {...picker.inputProps}
          ref={box}
          rows={1}
          value={text}
          aria-label={words.messageTo(channel.name)}
          placeholder={words.messageTo(channel.name)}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          class="icon"
          aria-label={words.send}
          onClick={() => submit(text, target)}
        >
          ➤
        </button>
      </div>
    </div>
  );
}

function TryFirst({ onPick }: { onPick(text: string): void }): VNode {
  const { snapshot, words, act } = useChat();
  return (
    <section class="try-first" aria-label={words.tryFirst}>
      <h2 class="caption">{words.tryFirst}</h2>
      {snapshot.tryFirst.map((text) => (
        <button key={text} type="button" title={text} onClick={() => onPick(text)}>
          {text.split(/\n| \S+:/)[0]}
        </button>
      ))}
      {snapshot.simulates !== undefined && (
        <label>
          <input
            type="checkbox"
            checked={snapshot.simulates}
            onChange={({ currentTarget }) => act({ kind: 'simulate', isOn: currentTarget.checked })}
          />
          {words.simulate}
        </label>
      )}
    </section>
  );
}
