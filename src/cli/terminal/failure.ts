/** An expected end to a program: its exit status, with the cause as the message. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: number, cause: string) {
    super(cause);
    this.status = status;
  }
}
