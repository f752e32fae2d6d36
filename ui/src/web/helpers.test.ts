import { beforeEach, expect, test, vi } from "vitest";
import type { Order, Report } from "./helper.worker";
import { Helpers, type Lane } from "./helpers";
import type { Bundle, Modules } from "./instance";

let workers: FakeWorker[];
let helpers: Helpers;

/** The bundle `rooms` never comes, and `decoders` fails to. */
const modulesOf = (bundle: Bundle): Promise<Modules> =>
  bundle === "rooms"
    ? new Promise(() => undefined)
    : bundle === "decoders"
      ? Promise.reject(new Error())
      : Promise.resolve<Modules>(new Map());
const bundlesCome = () => Promise.resolve();

class FakeWorker {
  onmessage?: (event: { data: Report }) => void;
  onerror?: (event: ErrorEvent) => void;
  readonly orders: Order[] = [];
  isEnded = false;

  constructor() {
    workers.push(this);
  }

  postMessage(order: Order): void {
    this.orders.push(order);
  }

  terminate(): void {
    this.isEnded = true;
  }

  report(data: Report): void {
    this.onmessage?.({ data });
  }

  finish(memoryBytes = 1e6, hasTables = false): void {
    this.report({ answer: Uint8Array.of(42), memoryBytes, hasTables });
  }
}

/** A task's request is its id. It resolves to its answer's byte, or to why it has none. */
function run(id: number, lane: Lane, onProgress = vi.fn(), bundle: Bundle = "play"): Promise<unknown> {
  return helpers.run({ id, lane, bundle, request: Uint8Array.of(id), onProgress }).then(
    ([byte]) => byte,
    (error: Error) => error.message,
  );
}

const isTask = (id: number) => (order: Order) => "task" in order && order.task?.request[0] === id;
const workerOf = (id: number) => workers.find(({ orders }) => orders.some(isTask(id)));

beforeEach(() => {
  workers = [];
  vi.stubGlobal("Worker", FakeWorker);
  helpers = new Helpers(new Map(), modulesOf);
});

test("a task reports its progress and its answer, and its worker does the next", async () => {
  const onProgress = vi.fn();
  const answer = run(1, "photo", onProgress);
  await bundlesCome();
  workerOf(1)?.report({ progress: 0.5 });
  workerOf(1)?.finish();
  expect([await answer, onProgress.mock.calls]).toEqual([42, [[0.5]]]);
  void run(2, "quick");
  await bundlesCome();
  expect([workerOf(2), workers.length]).toEqual([workers[0], 1]);
});

test("photos are decoded one at a time, oldest first, and hold up no search", async () => {
  for (const id of [1, 2, 3]) void run(id, "photo");
  void run(4, "search");
  await bundlesCome();
  const started = () => [1, 2, 3, 4].filter(workerOf);
  expect(started()).toEqual([1, 4]);
  workerOf(1)?.finish();
  expect(started()).toEqual([1, 2, 4]);
});

test("cancelling ends a running task's worker, and a waiting task never starts", async () => {
  const answers = [1, 2, 3].map((id) => run(id, "proof"));
  await bundlesCome();
  helpers.cancel(2);
  helpers.cancel(1);
  expect([workerOf(1)?.isEnded, workerOf(2), workerOf(3)?.isEnded]).toEqual([true, undefined, false]);
  workerOf(3)?.finish();
  helpers.cancel(3);
  expect(await Promise.all(answers)).toEqual(["cancelled", "cancelled", 42]);
  expect(workerOf(3)?.isEnded).toBe(false);
});

test("a worker that has grown is replaced once it has answered", async () => {
  const answer = run(1, "photo");
  await bundlesCome();
  workerOf(1)?.finish(200e6);
  expect(await answer).toBe(42);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
});

test("a crash fails its own task, and the next gets a new worker", async () => {
  vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
  const answers = [run(1, "photo"), run(2, "photo")];
  await bundlesCome();
  workerOf(1)?.report({ crash: "unreachable" });
  workerOf(2)?.finish();
  expect(await Promise.all(answers)).toEqual(["unreachable", 42]);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
});

test("a worker that failed to start is given no task", async () => {
  workers[0]?.report({ crash: "no memory" });
  void run(1, "photo");
  await bundlesCome();
  expect([workers[0]?.isEnded, workerOf(1)]).toEqual([true, workers[1]]);
});

test("a task that waits for its bundle holds up no other, and fails if that does not come", async () => {
  void run(1, "photo", vi.fn(), "rooms");
  void run(2, "photo");
  expect(await run(3, "photo", vi.fn(), "decoders")).toBe("downloadFailed");
  expect([1, 2, 3].filter(workerOf)).toEqual([2]);
});

test("only a proof downloads the tables, and searches use them from then on", async () => {
  const orders = [];
  for (const [id, lane] of (["search", "proof", "search", "photo"] as const).entries()) {
    void run(id, lane);
    await bundlesCome();
    workerOf(id)?.finish(1e6, lane === "proof");
    orders.push(workerOf(id)?.orders.find(isTask(id)));
  }
  expect(orders).toMatchObject([false, true, true, false].map((withTables) => ({ withTables })));
});
