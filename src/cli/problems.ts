/** Something the host can mend. It is shown as its message alone, never as a stack trace. */
export class SetupProblem extends Error {
  override name = 'SetupProblem';
}

/** A command line that makes no sense. It is shown with the usage text. */
export class UsageProblem extends Error {
  override name = 'UsageProblem';
}
