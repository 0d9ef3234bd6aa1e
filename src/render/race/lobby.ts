import { header, type Portrait, picture } from '../svg/index.ts';
import { crowd } from './crowd.ts';

interface LobbyView {
  readonly title: string;
  readonly subtitle: string;
  readonly racers: readonly { readonly portrait: Portrait }[];
}

export function lobbySvg({ title, subtitle, racers }: LobbyView): string {
  return picture([header({ title, subtitle }), racers.length > 0 && crowd(racers)]);
}
