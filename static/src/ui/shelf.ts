/** Something drawn from markup, in an element of its own. */
export interface Shelved {
  readonly holder: HTMLElement;
}

/**
 * Pictures that stay in the document, of which one is shown. The browser keeps the styles and the layout of the
 * others, and those are most of what it costs to show a picture.
 */
export class Shelf<Item extends Shelved> {
  readonly element = Object.assign(document.createElement("div"), { className: "shelf" });
  /** By their markup, the least recently used first. */
  private readonly items = new Map<string, Item>();
  private shown?: Item;

  constructor(
    readonly room: number,
    private readonly draw: (markup: string) => Item,
  ) {}

  has(markup: string): boolean {
    return this.items.has(markup);
  }

  /** The markup's picture, which is drawn and put on the shelf unless it is there. */
  get(markup: string): Item {
    const item = this.items.get(markup) ?? this.add(markup);
    this.items.delete(markup);
    this.items.set(markup, item);
    return item;
  }

  show(item: Item | undefined): void {
    if (item === this.shown) return;
    this.shown?.holder.toggleAttribute("hidden", true);
    item?.holder.toggleAttribute("hidden", false);
    this.shown = item;
  }

  private add(markup: string): Item {
    const [stale] = [...this.items].filter(([, item]) => item !== this.shown);
    if (stale && this.items.size >= this.room) {
      this.items.delete(stale[0]);
      stale[1].holder.remove();
    }
    const item = this.draw(markup);
    item.holder.hidden = true;
    this.element.append(item.holder);
    return item;
  }
}
