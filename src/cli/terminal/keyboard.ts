import { createInterface, type Interface } from 'node:readline';

/** The lines that players type, or that a pipe delivers. */
export class Keyboard {
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string, undefined>;

  /** With `unseen`, a terminal shows nothing of what is typed until `reveal` is called. */
  constructor(unseen: boolean) {
    // In terminal mode readline takes over the echo, and it has no output to echo to.
    const terminal = unseen && process.stdin.isTTY === true;
    this.#reader = createInterface({ input: process.stdin, terminal, historySize: 0 })
      .on('SIGINT', () => process.kill(process.pid, 'SIGINT'))
      .on('SIGCONT', () => this.#reader.resume());
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  /** Undefined once the input has ended. */
  async nextLine(): Promise<string | undefined> {
    const { value } = await this.#lines.next();
    return value?.trim();
  }

  reveal(): void {
    if (process.stdin.isTTY) process.stdin.setRawMode(false);
  }

  close(): void {
    this.#reader.close();
    // A pipe that its writer keeps open would otherwise keep the program alive.
    process.stdin.destroy();
  }
}
