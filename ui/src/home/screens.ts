import SetupScreen from "../setup/SetupScreen.svelte";
import HomeScreen from "./HomeScreen.svelte";
import RecordsScreen from "./RecordsScreen.svelte";
import SettingsScreen from "./SettingsScreen.svelte";

export const screens = {
  home: HomeScreen,
  records: RecordsScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
};
