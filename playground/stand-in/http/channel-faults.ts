export interface Fault {
  /** Waits this long first. */
  stallMs?: number;
  /** Answers with this status, such as 429 or 500, in place of the real answer. */
  status?: number;
  retryAfterMs?: number;
  global?: boolean;
  /** The request takes effect first, and only its answer is stalled or replaced. */
  afterEffect?: boolean;
}

export interface ChannelFault {
  readonly status: 403 | 429;
  /** In real time. Without it, the fault lasts until it is ended. */
  readonly forMs?: number;
  /** How long a 429 tells the bot to wait. By default, the rest of `forMs` or else a second. */
  readonly retryAfterMs?: number;
}

/** The channels that refuse every request for a time. */
export class ChannelFaults {
  readonly #byChannel = new Map<string, ChannelFault & { endsAt: number }>();

  add(channelId: string, fault: ChannelFault): () => void {
    const endsAt = performance.now() + (fault.forMs ?? Infinity);
    this.#byChannel.set(channelId, { ...fault, endsAt });
    return () => this.#byChannel.delete(channelId);
  }

  find(channelId: string | undefined): Fault | undefined {
    const fault = this.#byChannel.get(channelId ?? '');
    if (!fault) return undefined;
    const leftMs = Math.ceil(fault.endsAt - performance.now());
    const { status, retryAfterMs = fault.forMs ? leftMs : 1000 } = fault;
    return leftMs > 0 ? { status, retryAfterMs } : undefined;
  }
}
