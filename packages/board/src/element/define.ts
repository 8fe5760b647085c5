import type { Position, Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import type { Hint } from '@puzzles/hints/lazy';
import { ATTRIBUTES } from './attributes';
import type { BoardElement } from './contract';
import { Controller } from './controller';
import type { SharedResources } from './shared-resources';

type OwnMembers = Omit<BoardElement<Puzzle, Position>, keyof HTMLElement>;

// The class is made in a function, because a server has no `HTMLElement` to extend.
function elementFor(game: GameName, resources: SharedResources): CustomElementConstructor {
  return class extends HTMLElement implements OwnMembers {
    static readonly observedAttributes = ATTRIBUTES;
    readonly #controller = new Controller(game, this.attachShadow({ mode: 'open' }), resources);

    get puzzle(): Puzzle | null {
      return structuredClone(this.#controller.lastSession?.puzzle ?? null);
    }
    set puzzle(puzzle: Puzzle | null) {
      // Frameworks take a property away by setting it to an empty string or `undefined`.
      this.#controller.setPuzzle(puzzle || null);
    }

    get position(): Position | null {
      return this.#controller.lastSession?.position ?? null;
    }
    set position(position: Position | null) {
      this.#controller.setPosition(position || null);
    }

    get signs(): boolean {
      return !/^\s*false\s*$/i.test(this.getAttribute('signs') ?? 'false');
    }
    // A framework sets the property in place of the attribute, so this takes the attribute's texts too.
    set signs(signs: boolean | string | null) {
      if (typeof signs === 'string') this.setAttribute('signs', signs);
      else if (signs) this.setAttribute('signs', '');
      else this.removeAttribute('signs');
    }

    async newPuzzle(): Promise<void> {
      await (await this.#controller.whenUpdated())?.newPuzzle();
    }

    restart(): void {
      this.#controller.session?.restart();
    }

    undo(): void {
      this.#controller.session?.undo();
    }

    redo(): void {
      this.#controller.session?.redo();
    }

    async hint(): Promise<Hint | null> {
      return (await this.#controller.whenUpdated())?.hint() ?? null;
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the accessor of that name, so it is
      // deleted and set again.
      for (const name of ['puzzle', 'position', 'signs'] as const) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#controller.changed();
    }

    disconnectedCallback(): void {
      this.#controller.changed();
    }

    adoptedCallback(): void {
      this.#controller.stop();
    }

    attributeChangedCallback(): void {
      this.#controller.changed();
    }
  };
}

/** Defines both elements, unless this is a server or another copy has done so. */
export function defineBoards(resources: SharedResources): void {
  if (typeof customElements === 'undefined') return;
  for (const game of GAME_NAMES) {
    if (!customElements.get(`${game}-board`))
      customElements.define(`${game}-board`, elementFor(game, resources));
  }
}
