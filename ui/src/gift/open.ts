import { call, type Gift } from "../backend";
import { navigation } from "../state/navigation.svelte";
import { isSet } from "./words";

/** Plays what comes next. A set that has nothing left to play shows what it has come to. */
export async function openGift(gift: Gift): Promise<void> {
  const { set, picture, next } = gift;
  if (next !== null || !isSet(gift))
    return navigation.play(call("play_set", { set: set.id, picture, difficulty: null }), "go");
  navigation.go(set.missing.length > 0 ? { name: "gift", gift } : { name: "ending", set: set.id });
}
