import { cue } from "../app/feedback";
import { messages } from "../app/messages.svelte";
import { navigation } from "../app/navigation.svelte";
import { asFault, call } from "../backend";
import type { Action, Hint, Snapshot, Standing } from "../backend";
import { isSolved, lineFrom, slid } from "../board/rules";
import { t } from "../text/index.svelte";

/**
 * A game on screen. Each action is drawn at once and then sent to Rust, in order. If Rust refuses one,
 * those behind it are dropped and the board is redrawn from what is saved.
 */
export class Session {
  /** The game as it is drawn, which may be a few actions ahead of Rust. */
  game: Snapshot;
  par: number | null;
  hint: Hint | null = $state.raw(null);
  /** The last slide, in words. */
  announcement = $state("");

  /** Rust's last answer, and when it came. */
  #confirmed: { standing: Standing; at: number };
  #queue: Promise<void> = Promise.resolve();
  /** Counts redraws, so that actions on an abandoned board are never sent. */
  #era = 0;
  #closed = false;

  constructor(snapshot: Snapshot) {
    this.game = $state.raw(snapshot);
    this.par = $state(snapshot.par);
    this.#confirmed = $state.raw({ standing: snapshot.standing, at: performance.now() });
    if (snapshot.par === null && !snapshot.race) {
      // It is asked for again whenever the game is opened, so a failure needs no message.
      call("par", { game: snapshot.id }).then(
        (par) => (this.par = par),
        () => undefined,
      );
    }
  }

  get standing(): Standing {
    return this.#confirmed.standing;
  }

  get isSolved(): boolean {
    return isSolved(this.game.tiles);
  }

  get canUndo(): boolean {
    return this.game.played > 0;
  }

  get canRedo(): boolean {
    return this.game.played < this.game.trail.length - 1;
  }

  elapsedMs(now: number): number {
    const { standing, at } = this.#confirmed;
    return standing.elapsedMs + (standing.clockRunning ? Math.max(now - at, 0) : 0);
  }

  readonly slide = (cell: number): void => {
    const { trail, played } = this.game;
    this.#act({ slide: cell }, cell, [...trail.slice(0, played + 1), cell], played + 1);
  };

  readonly undo = (): void => this.#retrace("undo", this.game.played - 1);
  readonly redo = (): void => this.#retrace("redo", this.game.played + 1);

  readonly askHint = (): void => {
    if (this.hint || this.game.race || !this.#isPlayable()) return;
    const { sequence } = this.game.standing;
    this.#send(async () => {
      if (this.hint) return;
      const hint = await call("hint", { game: this.game.id });
      if (sequence === this.game.standing.sequence) this.hint = hint;
    });
  };

  readonly restart = (): void => {
    this.#send(async () => {
      await call("restart", { game: this.game.id, sequence: this.standing.sequence });
      await this.#redraw();
    });
  };

  readonly giveUp = (): void => {
    this.#send(async () => this.#confirm(await call("give_up", { game: this.game.id })));
  };

  /** Stops or restarts the clock as the app leaves the screen or returns. */
  setAttended(attended: boolean): void {
    this.#send(async () => {
      await call("set_attended", { attended });
      if (attended) this.#confirm((await call("open_game", { game: this.game.id })).standing);
    });
  }

  /** Searches stop at once. Slides that are on their way are saved first. */
  close(): void {
    this.#closed = true;
    call("cancel_searches", { game: this.game.id }).catch(messages.report);
    navigation.finishing = this.#queue
      .then(() => call("close_game", { game: this.game.id }))
      .catch(messages.report);
  }

  #isPlayable(): boolean {
    return this.standing.status === "playing" && !this.isSolved;
  }

  #retrace(action: Action, played: number): void {
    const cell = this.game.trail[played];
    if (cell !== undefined) this.#act(action, cell, this.game.trail, played);
  }

  #act(action: Action, cell: number, trail: number[], played: number): void {
    const { id, size, tiles, standing } = this.game;
    const line = lineFrom(size, tiles, cell);
    if (!line || !this.#isPlayable()) return;
    const moves = standing.moves + (action === "undo" ? -1 : 1) * line.cells.length;
    const ahead = { ...standing, moves, sequence: standing.sequence + 1 };
    this.game = { ...this.game, tiles: slid(tiles, line), trail, played, standing: ahead };
    this.hint = null;
    const pushed = line.cells.map((cell) => tiles[cell] ?? 0);
    this.announcement = `${t().board.slid(pushed, line.direction)}. ${t().moveCount(moves)}.`;
    cue(this.isSolved ? "win" : "slide");
    // Sending is left to the next task, so that it never delays the frame that shows the slide.
    const nextTask = new Promise((resolve) => setTimeout(resolve));
    this.#send(async () => {
      await nextTask;
      this.#confirm(await call("act", { game: id, sequence: standing.sequence, action }));
    });
  }

  #confirm(standing: Standing): void {
    this.#confirmed = { standing, at: performance.now() };
  }

  async #redraw(): Promise<void> {
    this.game = await call("open_game", { game: this.game.id });
    this.#era += 1;
    this.hint = null;
    this.#confirm(this.game.standing);
  }

  #send(task: () => Promise<void>): void {
    const era = this.#era;
    const recover = async (error: unknown): Promise<void> => {
      const isOutOfStep = asFault(error).code === "outOfStep";
      if (!isOutOfStep && !(this.#closed && this.game.race)) messages.report(error);
      if (this.#closed) this.#era += 1;
      else await this.#redraw().catch(messages.report);
    };
    this.#queue = this.#queue.then(() => (era === this.#era ? task().catch(recover) : undefined));
  }
}
