import AboutScreen from "./AboutScreen.svelte";
import LicencesScreen from "./LicencesScreen.svelte";

export const screens = { about: AboutScreen, licences: LicencesScreen };
