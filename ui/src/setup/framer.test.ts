// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { answer, refuse, waiting } from "../../testing/rust.svelte";
import type { PictureId } from "../backend";
import { CENTRE } from "../board/crop";
import { Framer } from "./framer.svelte";

const picture = "photo" as PictureId;
const at = (y: number): typeof CENTRE => ({ ...CENTRE, y });

async function loaded(isOwn = true): Promise<Framer> {
  const framer = new Framer(picture, { side: 3, shape: "portrait" }, () => 8);
  void framer.load();
  await answer("read_framing", isOwn ? { crop: at(0.1), shape: "portrait" } : null);
  if (isOwn) await answer("crop_for", at(0.2));
  return framer;
}

test("another size is cut by Rust, and does not count as moving the frame", async () => {
  const framer = await loaded();
  framer.resize(5);
  expect(await answer("crop_for", at(0.3))).toEqual({ picture, size: { columns: 5, rows: 6 } });
  await framer.settled();
  expect([framer.crop, await waiting()]).toEqual([at(0.3), []]);
});

test("a drag is saved once, with the board that it was made on, before Rotate is sent", async () => {
  const framer = await loaded();
  framer.move(at(0.3));
  framer.move(at(0.4));
  framer.turn();
  expect(await waiting()).toEqual(["set_framing"]);
  expect(await answer("set_framing", null)).toEqual({
    picture,
    framing: { crop: at(0.4), shape: "portrait" },
    side: 3,
  });
  await answer("turn_framing", { crop: at(0.6), shape: "landscape" });
  await answer("crop_for", at(0.7));
  expect([framer.crop, framer.size, await waiting()]).toEqual([at(0.7), { columns: 4, rows: 3 }, []]);
});

test("a late answer leaves the photo where the player has put it", async () => {
  const framer = await loaded();
  framer.resize(4);
  framer.move(at(0.9));
  await answer("crop_for", at(0.3));
  expect([framer.crop, await waiting()]).toEqual([at(0.9), ["set_framing"]]);
});

test("a turn that cannot be saved changes nothing, and holds nothing up", async () => {
  const framer = await loaded();
  framer.turn();
  await refuse("turn_framing", { code: "storageFull" });
  await framer.settled();
  expect([framer.crop, framer.shape]).toEqual([at(0.2), "portrait"]);
});

test("a built-in picture turns with its shape, and nothing is saved", async () => {
  const framer = await loaded(false);
  framer.move(at(0.25));
  framer.turn();
  expect([framer.crop, framer.shape, await waiting()]).toEqual([
    { ...CENTRE, quarterTurns: 1, x: 0.75 },
    "landscape",
    [],
  ]);
});
