import type { ComponentProps } from "svelte";
import AboutScreen from "../about/AboutScreen.svelte";
import LicencesScreen from "../about/LicencesScreen.svelte";
import AlbumScreen from "../album/AlbumScreen.svelte";
import BackupScreen from "../backup/BackupScreen.svelte";
import BrokenScreen from "../challenge/BrokenScreen.svelte";
import LinkScreen from "../challenge/LinkScreen.svelte";
import ReceivedScreen from "../challenge/ReceivedScreen.svelte";
import LessonScreen from "../coach/LessonScreen.svelte";
import DailyScreen from "../daily/DailyScreen.svelte";
import GameScreen from "../game/GameScreen.svelte";
import HistoryScreen from "../history/HistoryScreen.svelte";
import RecordsScreen from "../history/RecordsScreen.svelte";
import HomeScreen from "../home/HomeScreen.svelte";
import PasteScreen from "../review/PasteScreen.svelte";
import ReviewScreen from "../review/ReviewScreen.svelte";
import JoinScreen from "../room/JoinScreen.svelte";
import RematchScreen from "../room/RematchScreen.svelte";
import RoomScreen from "../room/RoomScreen.svelte";
import ExpertsScreen from "../settings/ExpertsScreen.svelte";
import SettingsScreen from "../settings/SettingsScreen.svelte";
import SetupScreen from "../setup/SetupScreen.svelte";

/** Every screen by name. */
export const SCREENS = {
  about: AboutScreen,
  album: AlbumScreen,
  backup: BackupScreen,
  brokenChallenge: BrokenScreen,
  challenge: ReceivedScreen,
  challengeLink: LinkScreen,
  daily: DailyScreen,
  experts: ExpertsScreen,
  game: GameScreen,
  history: HistoryScreen,
  home: HomeScreen,
  join: JoinScreen,
  lesson: LessonScreen,
  licences: LicencesScreen,
  paste: PasteScreen,
  records: RecordsScreen,
  rematch: RematchScreen,
  review: ReviewScreen,
  room: RoomScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
};

type Screens = typeof SCREENS;
/** Svelte types a component without props as one whose every prop is `never`, which `name` would break. */
type Given<Props> = string extends keyof Props ? unknown : Props;

/** A screen's name with its props. */
export type Screen = {
  [Name in keyof Screens]: { name: Name } & Given<ComponentProps<Screens[Name]>>;
}[keyof Screens];
