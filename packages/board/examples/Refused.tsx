// Never shown: what the types must refuse.
export const refused = [
  // @ts-expect-error there is no such level
  <takuzu-board level="tricky" />,
  // @ts-expect-error there are only seven stars
  <suguru-board daily series="gazette" width={9} height="11" stars={8} />,
  // @ts-expect-error a solve has no such detail
  <suguru-board onpuzzle-solved={({ detail }) => detail.seconds} />,
];

const board = document.createElement('takuzu-board');
// @ts-expect-error a Takuzu has no regions
board.addEventListener('puzzle-ready', ({ detail }) => detail.puzzle.regions);
// @ts-expect-error there is no such code
document.addEventListener('puzzle-error', ({ detail }) => detail.code === 'BROKEN');
