import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import type { Driver } from './driver';

const KEYS = {
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
};

/** Runs in the page. The middle of an enabled element, once a click there would reach it. */
async function clickablePoint(selector: string, text?: string) {
  const element = window
    .findAll(selector)
    .find((each) => each.offsetWidth > 0 && (text === undefined || each.textContent.trim() === text));
  if (!element || element.matches('[aria-disabled=true], :disabled')) return null;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const { x, y } = middle();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const isStill = middle().x === x && middle().y === y;
  const root = element.getRootNode() as Document | ShadowRoot;
  return isStill && element.contains(root.elementFromPoint(x, y)) ? { x, y } : null;
}

/** What a user does in a tab, alike in both browsers. Selectors also match within shadow roots. */
export class Tab {
  constructor(readonly driver: Driver) {}

  /** Calls a function in the page. Its arguments and its result travel as JSON. */
  async evaluate<Args extends unknown[], Result>(
    inPage: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    const call = `(${inPage})(...${JSON.stringify(args)})`;
    return JSON.parse(
      await this.driver.evaluate(`Promise.resolve(${call}).then((result) => JSON.stringify(result ?? null))`),
    );
  }

  /** Waits until a function in the page gives something, and gives that. */
  async until<Args extends unknown[], Result>(
    inPage: (...args: Args) => Result,
    ...args: Args
  ): Promise<NonNullable<Awaited<Result>>> {
    let result;
    const message = `Waiting for ${inPage.name || inPage} ${args.join(' ')}`;
    await expect.poll(async () => (result = await this.evaluate(inPage, ...args)), message).toBeTruthy();
    return result;
  }

  /** Opens a page of the site, and waits until it answers to input. */
  async open(url: string): Promise<void> {
    await this.driver.goto(url);
    await this.until(() => window.findAll('#svelte-announcer').length > 0);
  }

  texts(selector: string): Promise<string[]> {
    return this.evaluate((wanted) => window.findAll(wanted).map((each) => each.textContent.trim()), selector);
  }

  async expectText(selector: string, text: string): Promise<void> {
    await expect.poll(async () => (await this.texts(selector)).join('\n')).toContain(text);
  }

  /** A left click. WebKitWebDriver never lets go of the right button. */
  async click(selector: string, text?: string): Promise<void> {
    const point = await this.until(clickablePoint, selector, ...(text ? [text] : []));
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [{ type: 'pointerMove', duration: 0, ...point }, ...presses];
    await this.driver.perform({
      type: 'pointer',
      id: 'mouse',
      parameters: { pointerType: 'mouse' },
      actions,
    });
  }

  clickButton(text: string): Promise<void> {
    return this.click('button', text);
  }

  /** Presses characters and arrows, in order. */
  press(keys: string[]): Promise<void> {
    const actions = keys.flatMap((key) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.driver.perform({ type: 'key', id: 'keyboard', actions });
  }

  /** Presses keys in the list with this label. */
  async pressInList(label: string, keys: string[]): Promise<void> {
    await this.evaluate((wanted) => {
      const lists = window.findAll('select') as HTMLSelectElement[];
      lists.find(({ labels }) => labels[0].textContent === wanted).focus();
    }, label);
    await this.press(keys);
  }

  /** Gives a file to the hidden input behind the button with this text. */
  async chooseFile(text: string, path: string): Promise<void> {
    await this.expectText('button', text);
    const inputs = `findAll('button + [type=file]')`;
    const isBehind = `(input) => input.previousElementSibling.textContent.trim() === ${JSON.stringify(text)}`;
    await this.driver.setFile(`${inputs}.find(${isBehind})`, path);
  }

  /** The PDF that the browser saves after a click on the button with this text. */
  async downloadBy(text: string): Promise<{ name: string; bytes: Buffer }> {
    const { downloads } = this.driver;
    const read = (name: string) => readFileSync(join(downloads, name));
    // A file has its name before it has all its bytes.
    const isWholePdf = (name: string) => name.endsWith('.pdf') && read(name).includes('%%EOF');
    const findSaved = () => readdirSync(downloads).find(isWholePdf);
    await this.clickButton(text);
    await expect.poll(findSaved, 'Waiting for a PDF on the disk').toBeDefined();
    const name = findSaved();
    const bytes = read(name);
    rmSync(join(downloads, name));
    return { name, bytes };
  }
}
