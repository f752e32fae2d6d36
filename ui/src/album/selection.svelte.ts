import { SvelteSet } from "svelte/reactivity";
import { Busy } from "../state/busy.svelte";
import { messages } from "../state/messages.svelte";
import { t } from "../text/index.svelte";

/** Puts `chosen` in front of `before`, or with null at the end. */
type Move<Id> = (chosen: Id[], before: Id | null) => Promise<unknown>;

/** Select, for sets or for pictures. They are ordered by taps alone: what to move, Move, and where to. */
export class Selection<Id> {
  isOn = $state(false);
  /** The next tap says where to. */
  isMoving = $state(false);
  /** What was last done, in words. */
  news = $state("");
  readonly #marked = new SvelteSet<Id>();
  readonly #changing = new Busy();
  readonly #all: () => Id[];
  readonly #move: Move<Id>;

  /** In the list's order, and without any that have left it. */
  readonly chosen: Id[] = $derived.by(() => this.#all().filter((id) => this.#marked.has(id)));
  readonly isAll: boolean = $derived.by(() => this.chosen.length === this.#all().length);

  constructor(all: () => Id[], move: Move<Id>) {
    this.#all = all;
    this.#move = move;
  }

  /** For `aria-pressed`, which only a button that selects has. */
  pressed(id: Id): boolean | undefined {
    return this.isOn ? this.#marked.has(id) : undefined;
  }

  readonly toggle = (): void => {
    this.isOn = !this.isOn;
    this.#clear();
  };

  readonly toggleAll = (): void => {
    const wanted = this.isAll ? [] : this.#all();
    this.#clear();
    for (const id of wanted) this.#marked.add(id);
  };

  tap(id: Id): void {
    this.news = "";
    if (this.isMoving) this.#moveTo(id);
    else if (!this.#marked.delete(id)) this.#marked.add(id);
  }

  /** Does something with what is chosen, which stays chosen if that fails. */
  change(work: (chosen: Id[]) => Promise<unknown>, news = ""): Promise<void> {
    const done = (): void => {
      messages.savingWorks();
      this.#clear(news);
    };
    return this.#changing.with(() => work(this.chosen).then(done, messages.report));
  }

  /** What moves up the list lands before the target, and what moves down after it, so both ends can be reached. */
  #moveTo(target: Id): void {
    this.isMoving = false;
    const [all, [first]] = [this.#all(), this.chosen];
    if (first === undefined || this.#marked.has(target)) return;
    const rest = all.filter((id) => !this.#marked.has(id));
    const place = rest.indexOf(target) + Number(all.indexOf(target) > all.indexOf(first));
    void this.change((chosen) => this.#move(chosen, rest[place] ?? null), t().album.moved(place + 1));
  }

  #clear(news = ""): void {
    this.#marked.clear();
    this.isMoving = false;
    this.news = news;
  }
}
