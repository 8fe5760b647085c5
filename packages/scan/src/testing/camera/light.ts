import type { Chance } from '../chance';
import type { Size } from '../style';

/** How much of the red, green and blue is left at a pixel. */
export type Light = (x: number, y: number) => number[];

export function scannerLight(chance: Chance): Light {
  const exposure = chance.between(0.92, 1.06);
  return () => [exposure, exposure, exposure];
}

/** A lamp to one side, darker corners, a cast of colour, and often the shadow of a hand or of the phone. */
export function roomLight({ width, height }: Size, chance: Chance): Light {
  const side = Math.max(width, height);
  const exposure = chance.between(0.72, 1);
  const warmth = chance.between(-0.06, 0.14);
  const cast = [1 + warmth / 2, 1 + chance.within(0.02), 1 - warmth];
  const [slopeX, slopeY] = [chance.within(0.35), chance.within(0.35)];
  const vignette = chance.between(0.05, 0.5);
  const shadow = chance.happens(0.5) ? chance.between(0.15, 0.45) : 0;
  const angle = chance.within(Math.PI);
  const [edge, curve, softness] = [
    chance.between(-0.05, 0.25),
    chance.between(0, 1.5),
    chance.between(0.012, 0.07),
  ];
  return (pixelX, pixelY) => {
    const [x, y] = [(pixelX - width / 2) / side, (pixelY - height / 2) / side];
    const along = y * Math.cos(angle) - x * Math.sin(angle);
    const into = x * Math.cos(angle) + y * Math.sin(angle) - edge - curve * along * along;
    const shade = (shadow * (1 + Math.tanh(into / softness))) / 2;
    const level = exposure * (1 + slopeX * x + slopeY * y - vignette * (x * x + y * y));
    // A shadow is lit by the sky or the walls, so it is a little bluer.
    return cast.map((band, at) => band * level * (1 - shade * (1 - 0.05 * at)));
  };
}
