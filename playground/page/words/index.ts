import type { Locale } from '../../protocol.ts';
import { en, type Words } from './en.ts';
import { nl } from './nl.ts';
import { el } from './el.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { de } from './de.ts';
import { pt } from './pt.ts';

export const WORDS: Record<Locale, Words> = { 'en-GB': en, nl, el, 'es-ES': es, fr, de, 'pt-BR': pt };
