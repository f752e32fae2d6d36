// The screens that are a tap or two from home, by name. They are one script, which a launch does not wait for.

export { default as album } from "../album/AlbumScreen.svelte";
export { default as ending } from "../album/EndingScreen.svelte";
export { default as set } from "../album/SetScreen.svelte";
export { default as viewer } from "../album/ViewerScreen.svelte";
export { default as childGame } from "../child/ChildGame.svelte";
export { default as childHome } from "../child/ChildHome.svelte";
export { default as progress } from "../progress/ProgressScreen.svelte";
export { default as join } from "../room/JoinScreen.svelte";
export { default as rematch } from "../room/RematchScreen.svelte";
export { default as room } from "../room/RoomScreen.svelte";
export { default as give } from "../album/GiveScreen.svelte";
export { default as settings } from "../settings/SettingsScreen.svelte";
export { default as matchGame } from "../together/MatchGame.svelte";
export { default as match } from "../together/MatchScreen.svelte";
export { default as togetherPicture } from "../together/PictureScreen.svelte";
export { default as together } from "../together/TogetherScreen.svelte";
