import type { ComponentProps } from "svelte";
import { screens as about } from "../about/screens";
import { screens as challenge } from "../challenge/screens";
import { screens as coach } from "../coach/screens";
import GameScreen from "../game/GameScreen.svelte";
import { screens as home } from "../home/screens";
import { screens as room } from "../room/screens";

/** Every screen by name. Adding one is adding a line to its folder's table. */
export const SCREENS = { game: GameScreen, ...home, ...room, ...coach, ...challenge, ...about };

type Screens = typeof SCREENS;
/** Svelte types a component without props as one whose every prop is `never`, which `name` would break. */
type Given<Props> = string extends keyof Props ? unknown : Props;

/** A screen's name with its props. */
export type Screen = {
  [Name in keyof Screens]: { name: Name } & Given<ComponentProps<Screens[Name]>>;
}[keyof Screens];
