import type { Drawing } from '../drawing.ts';
import { header, type Portrait, picture } from '../toolkit/index.ts';
import { crowd } from './crowd.ts';

interface LobbyView {
  readonly title: string;
  readonly subtitle: string;
  readonly racers: readonly { readonly portrait: Portrait }[];
}

export function lobbyDrawing({ title, subtitle, racers }: LobbyView): Drawing {
  return picture([header({ title, subtitle }), racers.length > 0 && crowd(racers)]);
}
