import type * as en from './index.ts';

/** English is the type: it has every text. */
export type Messages = typeof en;

/** Another language may leave any text out, and the compiler checks those that it has. */
export type Translation = { [Section in keyof Messages]: SomeOf<Messages[Section]> };

type SomeOf<Texts> = Texts extends string | readonly unknown[] | ((...args: never) => unknown)
  ? Texts
  : { [Key in keyof Texts]?: SomeOf<Texts[Key]> };
