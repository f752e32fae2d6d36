<!-- Offers the lesson until the player has taken or declined it. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Offer from "../parts/Offer.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
</script>

{#if !settings.current.lessonOffered}
  <Offer
    icon={GraduationCap}
    text={t().lesson.offer}
    decline={t().lesson.decline}
    onaccept={() => navigation.open({ name: "lesson" })}
    ondecline={() => void settings.change({ lessonOffered: true })}
  />
{/if}
