<!-- The player's photos, newest first, then the built-in pictures: to choose one for a new game. -->
<script lang="ts">
  import type { AlbumEntry, PictureId } from "../backend";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import Grid from "./Grid.svelte";
  import PictureButton from "./PictureButton.svelte";

  interface Props {
    album: AlbumEntry[];
    /** Shows only so many, in three columns. */
    most?: number;
    /** Takes the place of set-up for a picture that is solved. */
    onsolved?: (picture: PictureId) => void;
    /** Takes its place for all of them. */
    onchoose?: (picture: PictureId) => void;
  }

  let { album, most, onsolved, onchoose }: Props = $props();
  const photos = $derived(album.filter(({ own }) => own).length);

  function open({ id, solved }: AlbumEntry): void {
    if (onchoose) onchoose(id);
    else if (solved && onsolved) onsolved(id);
    else navigation.open({ name: "setup", picture: id });
  }
</script>

<Grid items={album.slice(0, most)} width={most ? "30%" : undefined}>
  {#snippet cell(picture: AlbumEntry, index: number)}
    <PictureButton
      {picture}
      name={picture.own ? t().home.photo(photos - index) : t().home.builtIn(picture.id)}
      onclick={() => open(picture)}
    />
  {/snippet}
</Grid>
