import type { Reply, Request, Snapshot } from '../protocol.ts';
import type { Answer, PendingAnswer } from '../stand-in/interactions.ts';
import type { Seat } from '../stand-in/seat.ts';
import { choiceOf, optionValues } from './commands.ts';
import { formView } from './fields.ts';
import { snapshotOf } from './snapshot.ts';
import type { Stage } from './stage.ts';

/** One open page: who it plays as, where, and the form that it has open. */
export class Visit {
  readonly #stage: Stage;
  #seat: Seat;
  #form: { seat: Seat; opened: Answer } | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#seat = stage.firstSeat();
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#stage, this.#seat);
  }

  /** What Discord's client would refuse, and a bot that does not answer, give an error reply. */
  async perform(request: Request): Promise<Reply> {
    const seat = this.#seat;
    try {
      const pending = this.#start(request);
      if (!pending) return {};
      await pending.acknowledged;
      // Forms and suggestions come with the acknowledgement. Messages reach the page as snapshots.
      const answer = await Promise.race([pending, undefined]);
      if (answer?.kind === 'suggestions') {
        return { choices: answer.suggestions.map((choice) => choiceOf(choice, seat)) };
      }
      if (answer?.kind !== 'form') return {};
      this.#form = { seat, opened: answer };
      return { form: formView(answer.form, seat.channel, (id) => this.#stage.nameOf(id)) };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }

  #start(request: Request): PendingAnswer | undefined {
    const seat = this.#seat;
    switch (request.kind) {
      case 'player':
        return void this.#playAs(request.id);
      case 'channel':
        return void this.#enter(request.id);
      case 'locale':
        return void this.#stage.setLocale(request.locale);
      case 'simulate':
        this.#stage.simulates = request.isOn;
        return undefined;
      case 'say': {
        const replyTo = request.replyTo ? { id: request.replyTo } : undefined;
        return void seat.say(this.#withMentions(request.text), { replyTo });
      }
      case 'edit':
        return void seat.edit(request, this.#withMentions(request.text));
      case 'delete':
        return void seat.delete(request);
      case 'command':
        return seat.command(request.path, optionValues(seat, request.path, request.options));
      case 'autocomplete': {
        const { path, focused, text, options } = request;
        return seat.autocomplete(path, focused, text, optionValues(seat, path, options));
      }
      case 'menu':
        return seat.menu(request, request.name);
      case 'click':
        return seat.click(request, request.customId);
      case 'select':
        return seat.select(request, request.values, request.customId);
      case 'submit':
        if (!this.#form) throw new Error('No form is open');
        return this.#form.seat.submit(this.#form.opened, request.values);
    }
  }

  #playAs(id: string): void {
    const { discord, players } = this.#stage;
    const player = players.find((user) => user.id === id);
    if (!player) throw new Error('There is no such player');
    const { channel } = this.#seat;
    this.#seat = discord.as(player, channel.server ? channel : discord.dm(player));
  }

  #enter(id: string): void {
    const { user } = this.#seat;
    const channel = this.#stage.channelsOf(user).find((place) => place.id === id);
    if (!channel) throw new Error(`${user.name} sees no such channel`);
    this.#seat = this.#stage.discord.as(user, channel);
  }

  /** Discord's client turns a typed `@name` into a mention. */
  #withMentions(text: string): string {
    const { members } = this.#stage.server;
    return text.replace(/(?<!\S)@(\w+)/g, (typed, name: string) => {
      const member = [...members.values()].find(({ user }) => user.name === name);
      return member ? `<@${member.user.id}>` : typed;
    });
  }
}
