import { untrack } from "svelte";
import { DOUBLE_TAP_MS } from "../parts/doubleTap";
import { call, type Piece } from "../backend";
import { isMotionReduced } from "../board/growth";
import type { Guide } from "../board/guide";
import { cue } from "../feedback/cue";
import type { Session } from "../game/session.svelte";
import { messages } from "../state/messages.svelte";
import { settings } from "../state/settings.svelte";

/** The slides of one answer share this time, and none takes longer than the eye needs. */
const ANSWER_MS = 1000;
const SLIDE_MS = 240;
/** Slides that come faster than this would be heard as a buzz. */
const AUDIBLE_MS = 90;
const TRIES = 3;

/** Find the piece: a place lights up, the player picks its tile, and that tile goes home by ordinary slides. */
export class Finder {
  readonly session: Session;
  /** What is asked for, until it is home. */
  piece: Piece | null = $state.raw(null);
  /** The wrong cells that were picked for it, in order. */
  misses: number[] = $state.raw([]);
  /** The tile that went home last. */
  found: number | null = $state(null);
  isSliding = $state(false);
  /** Whether an answer made the winning slide. */
  hasSolved = $state(false);
  #isChosen = $state(false);
  /** The piece whose tile the player has asked to be shown. */
  #revealed: Piece | null = $state.raw(null);
  /** The cells that are still to be slid. */
  #taps: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The board as this last left it or asked about it. Any other is Rust's doing, and drops the answer. */
  #tiles: number[] | null = null;
  #lastPick = { cell: -1, at: 0 };

  /** It watches the board, so it must be made while a component starts. */
  constructor(session: Session) {
    this.session = session;
    // A gift must not be where someone has to learn to slide.
    this.#isChosen = settings.current.findsPieces || (!session.isScored && !session.game.hasSlid);
    $effect.pre(() => {
      const tiles = this.isOn ? session.game.tiles : null;
      if (tiles !== this.#tiles) untrack(() => this.#ask());
    });
  }

  get isOffered(): boolean {
    return this.session.game.rules.help && this.session.standing.status === "playing";
  }

  get isOn(): boolean {
    return this.#isChosen && this.isOffered;
  }

  /** The cell of the right tile, once the player has tried enough or has asked. */
  get shown(): number | undefined {
    const { piece, misses, session } = this;
    const isDue = misses.length >= TRIES || piece === this.#revealed;
    return piece && isDue && !this.isSliding ? session.game.tiles.indexOf(piece.tile) : undefined;
  }

  /** The tile is lit on its way, so that the eye can follow it. */
  get guide(): Guide {
    return { lit: this.isSliding ? this.piece?.tile : undefined };
  }

  readonly toggle = (): void => {
    this.finish();
    this.found = null;
    this.#isChosen = !this.#isChosen;
  };

  readonly reveal = (): void => {
    if (!this.piece) return;
    this.session.noteHelp();
    this.#revealed = this.piece;
  };

  readonly pick = (cell: number): void => {
    const { piece, session } = this;
    const [tile, at] = [session.game.tiles[cell], performance.now()];
    const isRepeat = cell === this.#lastPick.cell && at - this.#lastPick.at < DOUBLE_TAP_MS;
    if (!tile || isRepeat || this.isSliding || !session.isPlayable) return;
    this.#lastPick = { cell, at };
    // A redraw that failed leaves nothing asked for.
    if (!piece) return this.#ask();
    // Not before, so that a look at this way of playing costs nothing.
    session.noteHelp();
    if (tile === piece.tile) this.#bringHome(piece);
    else this.misses = [...this.misses, cell];
  };

  /** Makes the rest of an answer's slides at once. Call it before the session closes. */
  finish(): void {
    if (this.isSliding) this.#arrive();
  }

  #bringHome({ taps }: Piece): void {
    this.misses = [];
    this.#taps = [...taps];
    this.isSliding = true;
    if (isMotionReduced()) return this.#arrive();
    const [start, pace] = [performance.now(), Math.min(SLIDE_MS, ANSWER_MS / taps.length)];
    // By the clock, so that a slow phone takes several slides in a frame and no longer over all.
    const advance = (): void => {
      const due = Math.floor((performance.now() - start) / pace) + 1;
      if (due > taps.length) return this.#arrive();
      this.#slideUntil(taps.length - due);
      if (pace >= AUDIBLE_MS && this.session.isPlayable) cue("slide");
      this.#timer = setTimeout(advance, Math.ceil(start + due * pace - performance.now()));
    };
    advance();
  }

  #slideUntil(left: number): void {
    const { session } = this;
    if (session.game.tiles !== this.#tiles) return;
    for (const cell of this.#taps.splice(0, this.#taps.length - left)) session.slideQuietly(cell);
    this.#tiles = session.game.tiles;
    this.hasSolved = session.isSolved;
  }

  #arrive(): void {
    const { piece, session } = this;
    this.#slideUntil(0);
    this.#ask();
    if (!piece || session.game.tiles[piece.tile - 1] !== piece.tile) return;
    this.found = piece.tile;
    if (session.isPlayable) cue("row");
  }

  #ask(): void {
    const { session } = this;
    const { id, tiles, standing } = session.game;
    clearTimeout(this.#timer);
    this.hasSolved &&= session.isSolved;
    [this.piece, this.found, this.misses, this.isSliding] = [null, null, [], false];
    this.#tiles = this.isOn ? tiles : null;
    const isWanted = (): boolean => this.isOn && tiles === session.game.tiles && session.isPlayable;
    if (!isWanted()) return;
    call("find_piece", { game: id }).then(
      (piece) => {
        if (!isWanted()) return;
        if (piece.sequence === standing.sequence) this.piece = piece;
        else session.refresh();
      },
      (error: unknown) => {
        if (!isWanted()) return;
        // The tiles can still be slid, and the control asks again.
        this.#isChosen = false;
        messages.report(error);
      },
    );
  }
}
