import pLimit from "p-limit";
import { call, type Crop, type Framing, type PictureId, type Shape, type Size } from "../backend";
import { boardSize, CENTRE, turned, turnedShape } from "../board/crop";
import { fittedSide } from "../board/sides";
import { messages } from "../state/messages.svelte";
import { noteChanged } from "../state/reframed";

/** A wheel or a key has no end to its gesture, so a pause stands for one. */
const PAUSE_MS = 200;

/**
 * The board that set-up shows of a picture. A photo has one frame, which Rust keeps and cuts every board from, so
 * each change is sent as it is made. A built-in picture has none, and is framed here for one game.
 */
export class Framer {
  crop = $state.raw(CENTRE);
  shape: Shape = $state("square");
  side = $state(0);
  /** `undefined` until Rust has said. */
  isOwn: boolean | undefined = $state();

  readonly #queue = pLimit(1);
  /** Counts them, so that an answer does not take the photo from under a finger. */
  #moves = 0;
  #unsaved: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly picture: PictureId,
    liking: { side: number; shape: Shape },
    private readonly longestSide: () => number,
  ) {
    this.side = liking.side;
    this.shape = liking.shape;
  }

  get size(): Size {
    return boardSize(this.side, this.shape);
  }

  /** Rejects if the picture cannot be framed. */
  load(): Promise<void> {
    return this.#queue(async () => {
      const framing = await call("read_framing", { picture: this.picture });
      if (framing) await this.#cut(framing.shape, this.#moves);
      this.isOwn = framing !== null;
    });
  }

  readonly move = (crop: Crop): void => {
    this.crop = crop;
    this.#moves += 1;
    clearTimeout(this.#unsaved);
    if (this.isOwn) this.#unsaved = setTimeout(this.save, PAUSE_MS);
  };

  /** Saves the frame if the player has moved it. */
  readonly save = (): void => {
    if (this.#unsaved === undefined) return;
    clearTimeout(this.#unsaved);
    this.#unsaved = undefined;
    const { picture, crop, shape, side } = this;
    this.#send(async () => {
      await call("set_framing", { picture, framing: { crop, shape }, side });
      noteChanged(picture);
    });
  };

  readonly resize = (side: number): void => {
    this.save();
    this.side = side;
    const moves = this.#moves;
    this.#send(async () => this.isOwn && this.#cut(this.shape, moves));
  };

  readonly reshape = (shape: Shape): void => {
    if (this.isOwn) this.#change(() => call("shape_framing", { picture: this.picture, shape }));
    else this.#show(this.crop, shape);
  };

  readonly turn = (): void => {
    if (this.isOwn) this.#change(() => call("turn_framing", { picture: this.picture }));
    else this.#show(turned(this.crop), turnedShape(this.shape));
  };

  /** Resolves once Rust has every change, and the crop is that of the size. */
  settled(): Promise<void> {
    this.save();
    return this.#queue(() => undefined);
  }

  #change(request: () => Promise<Framing | null>): void {
    this.save();
    const moves = this.#moves;
    this.#send(async () => {
      const framing = await request();
      noteChanged(this.picture);
      if (framing) await this.#cut(framing.shape, moves);
    });
  }

  async #cut(shape: Shape, moves: number): Promise<void> {
    const size = boardSize(fittedSide(this.side, shape, this.longestSide()), shape);
    const crop = await call("crop_for", { picture: this.picture, size });
    if (moves === this.#moves) this.#show(crop, shape);
  }

  #show(crop: Crop, shape: Shape): void {
    this.side = fittedSide(this.side, shape, this.longestSide());
    [this.crop, this.shape] = [crop, shape];
  }

  #send(task: () => Promise<unknown>): void {
    this.#queue(task).catch(messages.report);
  }
}
