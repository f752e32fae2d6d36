import type { Component, ComponentProps } from "svelte";
import AboutScreen from "../about/AboutScreen.svelte";
import LicencesScreen from "../about/LicencesScreen.svelte";
import AlbumScreen from "../album/AlbumScreen.svelte";
import BackupScreen from "../backup/BackupScreen.svelte";
import BrokenScreen from "../challenge/BrokenScreen.svelte";
import LinkScreen from "../challenge/LinkScreen.svelte";
import ReceivedScreen from "../challenge/ReceivedScreen.svelte";
import ChildGame from "../child/ChildGame.svelte";
import ChildHome from "../child/ChildHome.svelte";
import HomeScreen from "../home/HomeScreen.svelte";
import PlayerScreen from "../players/PlayerScreen.svelte";
import PlayersScreen from "../players/PlayersScreen.svelte";
import ProgressScreen from "../progress/ProgressScreen.svelte";
import PasteScreen from "../review/PasteScreen.svelte";
import ReviewScreen from "../review/ReviewScreen.svelte";
import JoinScreen from "../room/JoinScreen.svelte";
import RematchScreen from "../room/RematchScreen.svelte";
import RoomScreen from "../room/RoomScreen.svelte";
import ExpertsScreen from "../settings/ExpertsScreen.svelte";
import SettingsScreen from "../settings/SettingsScreen.svelte";
import SetupScreen from "../setup/SetupScreen.svelte";
import GameOrMatch from "../together/GameOrMatch.svelte";
import MatchScreen from "../together/MatchScreen.svelte";
import PictureScreen from "../together/PictureScreen.svelte";
import TogetherScreen from "../together/TogetherScreen.svelte";

/** Every screen by name. */
export const SCREENS = {
  about: AboutScreen,
  album: AlbumScreen,
  backup: BackupScreen,
  brokenChallenge: BrokenScreen,
  challenge: ReceivedScreen,
  challengeLink: LinkScreen,
  experts: ExpertsScreen,
  game: GameOrMatch,
  home: HomeScreen,
  join: JoinScreen,
  licences: LicencesScreen,
  match: MatchScreen,
  paste: PasteScreen,
  player: PlayerScreen,
  players: PlayersScreen,
  progress: ProgressScreen,
  rematch: RematchScreen,
  review: ReviewScreen,
  room: RoomScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
  together: TogetherScreen,
  togetherPicture: PictureScreen,
};

/** A small child has two screens, whichever is asked for. */
export const forChild = ({ name }: Screen): Component<never> => (name === "game" ? ChildGame : ChildHome);

type Screens = typeof SCREENS;
/** Svelte types a component without props as one whose every prop is `never`, which `name` would break. */
type Given<Props> = string extends keyof Props ? unknown : Props;

/** A screen's name with its props. */
export type Screen = {
  [Name in keyof Screens]: { name: Name } & Given<ComponentProps<Screens[Name]>>;
}[keyof Screens];
