import type { Locale } from '../../protocol.ts';
import { de } from './de.ts';
import { el } from './el.ts';
import { en, type Words } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { nl } from './nl.ts';
import { pt } from './pt.ts';

export const WORDS: Record<Locale, Words> = {
  'en-GB': en,
  nl,
  el,
  'es-ES': es,
  fr,
  de,
  'pt-BR': pt,
};
