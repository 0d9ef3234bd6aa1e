import { type Answer, ask } from '../../discord/answer.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import { buildForm, type Field, type Form } from '../../discord/forms.ts';
import type { FormRoute, Submission, Traits } from '../../discord/routes.ts';
import type { View } from '../../discord/view.ts';
import type { Context } from './context.ts';
import { unknownControl } from './handlers.ts';
import { refuseKeepingDraft } from './refused-forms.ts';

/** What was typed or picked in each field. An empty field gives ''. */
type Values<Name extends string> = Readonly<Record<Name, string>>;

/** A refusal is said in private, with a button that reopens the form as it was sent. */
export type FormAnswer<Target = never> =
  | Answer
  | {
      readonly refusal: string | View;
      /** For the reopened form, where the one that was sent is out of date. */
      readonly target?: Target;
    };

interface FormDeclaration<Target, Name extends string> extends Traits<Context> {
  readonly id: CustomId<Target>;
  layout(context: Context, target: Target): { title: string; fields: Record<Name, Field> };
  run(
    context: Context,
    values: Values<NoInfer<Name>>,
    target: Target,
  ): FormAnswer<NoInfer<Target>> | Promise<FormAnswer<NoInfer<Target>>>;
}

export interface DeclaredForm<Target, Name extends string> extends FormRoute<Context> {
  open(context: Context, target: Target, values?: Partial<Values<Name>>): Answer;
  /** Does the form's work for a command that was given its values. A refusal leads to the form. */
  submit(context: Context, target: Target, values: Values<Name>): Promise<Answer>;
}

/** A form together with the handler of its submission. */
export function form<Target, Name extends string>({
  id,
  layout,
  run,
  ...traits
}: FormDeclaration<Target, Name>): DeclaredForm<Target, Name> {
  function build(context: Context, target: Target, values: Partial<Values<Name>>): Form {
    const { title, fields } = layout(context, target);
    return buildForm(id.write(target), title, fields, values);
  }

  function read(
    context: Context,
    submission: Submission,
  ): { target: Target; values: Values<Name> } | undefined {
    const target = id.read(submission.target);
    if (!target) return undefined;
    const names = Object.keys(layout(context, target).fields);
    const values = Object.fromEntries(names.map((name) => [name, submission.field(name)]));
    return { target, values: values as Values<Name> };
  }

  function refuse(context: Context, submission: Submission, reason: string | View): Answer {
    const sent = read(context, submission);
    return sent
      ? refuseKeepingDraft(context, reason, build(context, sent.target, sent.values))
      : unknownControl(context);
  }

  async function submit(context: Context, target: Target, values: Values<Name>): Promise<Answer> {
    const answer = await run(context, values, target);
    if (!('refusal' in answer)) return answer;
    const draft = build(context, answer.target ?? target, values);
    return refuseKeepingDraft(context, answer.refusal, draft);
  }

  return {
    ...traits,
    submit,
    kind: 'form',
    name: id.action,
    refuse,
    open: (context, target, values = {}) => ask(build(context, target, values)),
    run(context, submission) {
      const sent = read(context, submission);
      return sent ? submit(context, sent.target, sent.values) : unknownControl(context);
    },
  };
}
