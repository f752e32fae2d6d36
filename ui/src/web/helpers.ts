// The workers that do the core's long tasks. A static host allows no shared memory, so a task is cancelled
// by ending its worker. WebAssembly never gives memory back, so a worker that has grown is ended too.

import type { Order, Report } from "./helper.worker";
import type { Bundle, Modules } from "./instance";

export type Lane = "search" | "proof" | "photo" | "quick";

const LARGEST_IDLE_BYTES = 64e6;

interface Task {
  id: number;
  lane: Lane;
  bundle: Bundle;
  request: Uint8Array<ArrayBuffer>;
  onProgress: (progress: number) => void;
  resolve: (answer: Uint8Array<ArrayBuffer>) => void;
  reject: (error: Error) => void;
  worker?: Worker;
  /** Set once its bundle has come. Other tasks go on meanwhile. */
  modules?: Modules;
}

/** Workers cannot agree on whose photo is large, and two large decodes could exhaust a phone's memory. More searches than this would share too few cores. */
const AT_ONCE: Record<Lane, number> = { search: 2, proof: 1, photo: 1, quick: 2 };

const isSearch = (lane: Lane): boolean => lane === "search" || lane === "proof";

export class Helpers {
  /** Running and waiting, oldest first. */
  #tasks: Task[] = [];
  /** A worker for searches and one for pictures stand ready, so that a hint waits for no start. */
  readonly #idle = new Map<boolean, Worker>();
  #areTablesDownloaded = false;

  constructor(
    private readonly play: Modules,
    private readonly modulesOf: (bundle: Bundle) => Promise<Modules>,
  ) {
    this.#idle.set(false, this.#hire(false));
  }

  run(
    order: Pick<Task, "id" | "lane" | "bundle" | "request" | "onProgress">,
  ): Promise<Uint8Array<ArrayBuffer>> {
    return new Promise((resolve, reject) => {
      const task: Task = { ...order, resolve, reject };
      this.#tasks.push(task);
      this.modulesOf(task.bundle).then(
        (modules) => {
          task.modules = modules;
          this.#startWaiting();
        },
        () => {
          // src-tauri/crates/web/src/host.rs knows this message.
          reject(new Error("downloadFailed"));
          this.#finish(task, false);
        },
      );
    });
  }

  /** Does nothing if the task is over. */
  cancel(id: number): void {
    const task = this.#tasks.find((other) => other.id === id);
    task?.reject(new Error("cancelled"));
    if (task) this.#finish(task, false);
  }

  #startWaiting(): void {
    for (const task of this.#tasks.filter(({ worker }) => !worker)) {
      const running = this.#tasks.filter(({ lane, worker }) => worker && lane === task.lane);
      if (task.modules && running.length < AT_ONCE[task.lane]) this.#start(task, task.modules);
    }
  }

  #start(task: Task, modules: Modules): void {
    const searches = isSearch(task.lane);
    const worker = (task.worker = this.#idle.get(searches) ?? this.#hire(searches));
    this.#idle.delete(searches);
    const fail = (cause: string): void => {
      console.error(`A worker crashed: ${cause}`);
      task.reject(new Error(cause));
      this.#finish(task, false);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message);
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("progress" in data) return task.onProgress(data.progress);
      if ("crash" in data) return fail(data.crash);
      this.#areTablesDownloaded ||= data.hasTables;
      task.resolve(data.answer);
      this.#finish(task, data.memoryBytes <= LARGEST_IDLE_BYTES);
    };
    const withTables = task.lane === "proof" || (searches && this.#areTablesDownloaded);
    worker.postMessage({ task: { request: task.request, modules }, withTables } satisfies Order, [
      task.request.buffer,
    ]);
  }

  #finish(task: Task, isWorkerFit: boolean): void {
    this.#tasks = this.#tasks.filter((other) => other !== task);
    const { worker } = task;
    const searches = isSearch(task.lane);
    if (worker) {
      const isWanted = !this.#idle.has(searches);
      this.#dismissOnFailure(worker, searches);
      if (!isWanted || !isWorkerFit) worker.terminate();
      if (isWanted) this.#idle.set(searches, isWorkerFit ? worker : this.#hire(searches));
    }
    this.#startWaiting();
  }

  #hire(searches: boolean): Worker {
    const worker = new Worker(new URL("./helper.worker.ts", import.meta.url), { name: "helper" });
    this.#dismissOnFailure(worker, searches);
    worker.postMessage({ play: this.play } satisfies Order);
    worker.postMessage({ withTables: searches && this.#areTablesDownloaded } satisfies Order);
    return worker;
  }

  /** An idle worker speaks only if it has failed to start, and must not be given a task. */
  #dismissOnFailure(worker: Worker, searches: boolean): void {
    worker.onerror = worker.onmessage = () => {
      worker.terminate();
      if (this.#idle.get(searches) === worker) this.#idle.delete(searches);
    };
  }
}
