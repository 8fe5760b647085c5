import type { GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import type { Hint } from '@puzzles/hints/lazy';
import type { AnyPosition, AnyPuzzle } from '@puzzles/play';
import { ATTRIBUTES } from './attributes';
import type { BoardElement } from './contract';
import { Controller } from './controller';
import type { Platform } from './platform';

type Contract = Omit<BoardElement<AnyPuzzle, AnyPosition>, keyof HTMLElement>;

// A function, because a server has no `HTMLElement` to extend.
function elementFor(game: GameName, platform: Platform): CustomElementConstructor {
  return class extends HTMLElement implements Contract {
    static readonly observedAttributes = ATTRIBUTES;
    readonly #controller = new Controller(game, this.attachShadow({ mode: 'open' }), platform);

    get puzzle(): AnyPuzzle | null {
      return structuredClone(this.#controller.lastSession?.puzzle ?? null);
    }
    set puzzle(puzzle: AnyPuzzle | null) {
      // Frameworks take a property away by setting it to an empty string or `undefined`.
      this.#controller.setPuzzle(puzzle || null);
    }

    get position(): AnyPosition | null {
      return this.#controller.lastSession?.position ?? null;
    }
    set position(position: AnyPosition | null) {
      this.#controller.setPosition(position || null);
    }

    async newPuzzle(): Promise<void> {
      await (await this.#controller.settled())?.newPuzzle();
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
      return (await this.#controller.settled())?.hint() ?? null;
    }

    connectedCallback(): void {
      // A property set before the script has loaded hides the accessor of that name.
      for (const name of ['puzzle', 'position'] as const) {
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
export function defineBoards(platform: Platform): void {
  if (typeof customElements === 'undefined') return;
  for (const game of GAME_NAMES) {
    if (!customElements.get(`${game}-board`))
      customElements.define(`${game}-board`, elementFor(game, platform));
  }
}
