import { expect } from './test';

/** The screens on which everything must fit: three phones upright, and one on its side under a browser's bars. */
export const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 740, height: 280 },
];

/** Every screen, starting with the one that a page has now, since a change of size is slow. */
export function screensFrom(page) {
  const { width, height } = page.viewportSize();
  const isCurrent = (screen) => screen.width === width && screen.height === height;
  return [...SCREENS.filter(isCurrent), ...SCREENS.filter((screen) => !isCurrent(screen))];
}

/** The box of the one element that a locator finds now, in fewer calls to the browser than `boundingBox` makes. */
export async function boxOf(locator) {
  const boxes = await locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  if (boxes.length !== 1) throw new Error(`${locator} finds ${boxes.length} elements.`);
  return boxes[0];
}

/** Runs in the page, on the elements that should all be in sight at once. */
function findFaults(elements) {
  // A fraction of a pixel is rounding.
  const SLACK = 1;
  const name = (element) =>
    `${element.localName} "${(element.getAttribute('aria-label') ?? (element.textContent.trim() || element.getAttribute('class') || '')).slice(0, 30)}"`;
  const outside = (box, frame) =>
    box.left < frame.left - SLACK ||
    box.top < frame.top - SLACK ||
    box.right > frame.right + SLACK ||
    box.bottom > frame.bottom + SLACK;
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
  const shown = elements.filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const faults = [];
  if (document.documentElement.scrollWidth > screen.right) faults.push('the page scrolls sideways');

  for (const [index, element] of shown.entries()) {
    const box = element.getBoundingClientRect();
    if (outside(box, screen)) faults.push(`${name(element)} is off the screen`);
    else {
      const top = element.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (!element.contains(top)) faults.push(`${name(element)} is under ${top ? name(top) : 'something'}`);
    }

    // A board may pan inside its box, but no text may be cut or stick out.
    if (!element.querySelector('[role=grid]')) {
      const cut = ['Width', 'Height'].some(
        (side) => element[`scroll${side}`] > element[`client${side}`] + SLACK,
      );
      if (cut) faults.push(`${name(element)} is too small for its text`);
    }
    if (element.matches('button, select, a.pz-button') && Math.min(box.width, box.height) < 43.5)
      faults.push(`${name(element)} is only ${Math.round(box.width)}×${Math.round(box.height)}`);

    for (const other of shown.slice(index + 1)) {
      if (element.contains(other) || other.contains(element)) continue;
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > SLACK && down > SLACK) faults.push(`${name(element)} overlaps ${name(other)}`);
    }
  }
  return shown.length > 0 ? faults : ['nothing is shown'];
}

/**
 * What is wrong with the boxes that a locator finds: off the screen, covered, overlapping, too small for their text
 * or for a finger. Hidden ones are left out, so check apart that what must show does.
 */
const boxFaults = (locator) => locator.evaluateAll(findFaults);

const expectNone = (faults, message) =>
  expect.poll(faults, { message, timeout: 5000, intervals: [20, 100] }).toEqual([]);

/** Waits until the boxes have none of those faults. */
export const expectFitting = (locator, message = undefined) => expectNone(() => boxFaults(locator), message);

/** Runs in the page, on the site's game or that of a custom element. */
function findGameFaults({ parts, shown, leastSide }, faultsOf) {
  scrollTo(0, 0);
  const root = document.querySelector('suguru-board, takuzu-board')?.shadowRoot ?? document;
  const all = (selector) => [...root.querySelectorAll(selector)];
  /** The shorter side of the one element that a selector finds, if it is visible. */
  const sideOf = (selector) => {
    const found = all(selector);
    if (found.length !== 1 || !found[0].checkVisibility({ visibilityProperty: true })) return 0;
    const { width, height } = found[0].getBoundingClientRect();
    return Math.min(width, height);
  };
  const side = sideOf('.pz-board-area');
  return [
    ...faultsOf(all(parts)),
    ...shown.filter((selector) => sideOf(selector) === 0).map((selector) => `${selector} is not shown`),
    ...(side < leastSide ? [`the board is only ${side} px`] : []),
  ];
}

/**
 * Waits until, at the top of the page, a game's `parts` fit, each of `shown` is visible and the board has its
 * `leastSide`. It takes CSS selectors and asks once, since locators would cost more than the layout itself.
 */
export function expectGameFitting(page, wanted, message) {
  const question = `(${findGameFaults})(${JSON.stringify(wanted)}, ${findFaults})`;
  return expectNone(() => page.evaluate(question), message);
}
