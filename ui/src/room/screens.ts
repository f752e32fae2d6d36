import JoinScreen from "./JoinScreen.svelte";
import RematchScreen from "./RematchScreen.svelte";
import RoomScreen from "./RoomScreen.svelte";

export const screens = {
  join: JoinScreen,
  rematch: RematchScreen,
  room: RoomScreen,
};
