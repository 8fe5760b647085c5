import type { Chance } from './chance';

/** The colours that a page and its board share. */
export interface Theme {
  dark: boolean;
  ground: string;
  ink: string;
  /** A colour between the ground, at 0, and the ink, at 1. */
  tone: (strength: number) => string;
  /** A hue as a ground that the ink can still be read on. */
  tint: (hue: number) => string;
  /** A hue as ink. */
  accent: (hue: number) => string;
}

export function hsl(hue: number, saturation: number, lightness: number): string {
  return `hsl(${Math.round(hue + 360) % 360}, ${Math.round(saturation)}%, ${Math.round(lightness)}%)`;
}

export function pickTheme(chance: Chance, dark: boolean): Theme {
  const hue = dark ? chance.between(190, 280) : chance.pick([40, 50, 215]);
  const saturation = chance.happens(0.5) ? 0 : chance.between(10, 35);
  const ground = dark ? chance.between(4, 18) : Math.min(chance.between(92, 106), 100);
  const ink = dark ? chance.between(82, 98) : Math.max(chance.between(-5, 20), 0);
  const tone = (strength: number): string => hsl(hue, saturation, ground + (ink - ground) * strength);
  const tintSaturation = dark ? chance.between(35, 55) : chance.between(60, 90);
  const tintLightness = dark ? chance.between(22, 30) : chance.between(72, 85);
  return {
    dark,
    ground: tone(0),
    ink: tone(1),
    tone,
    tint: (of) => hsl(of, tintSaturation, tintLightness),
    accent: (of) => hsl(of, 70, dark ? 72 : 32),
  };
}
