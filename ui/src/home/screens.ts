import DailyScreen from "../daily/DailyScreen.svelte";
import HistoryScreen from "../history/HistoryScreen.svelte";
import SetupScreen from "../setup/SetupScreen.svelte";
import AlbumScreen from "./AlbumScreen.svelte";
import HomeScreen from "./HomeScreen.svelte";
import RecordsScreen from "./RecordsScreen.svelte";
import SettingsScreen from "./SettingsScreen.svelte";

export const screens = {
  album: AlbumScreen,
  daily: DailyScreen,
  history: HistoryScreen,
  home: HomeScreen,
  records: RecordsScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
};
