<!-- Offers the lesson until the player has taken or declined it. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import X from "@lucide/svelte/icons/x";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
</script>

{#if !settings.current.lessonOffered}
  <div class="card">
    <button class="button plain grow" onclick={() => navigation.open({ name: "lesson" })}>
      <GraduationCap color="var(--accent)" /><span class="grow">{t().lesson.offer}</span>
    </button>
    <button
      class="round"
      aria-label={t().lesson.decline}
      onclick={() => settings.change({ lessonOffered: true })}
    >
      <X size={20} />
    </button>
  </div>
{/if}

<style>
  .card {
    display: flex;
    align-items: center;
    padding: 4px 4px 4px 6px;
  }

  .button {
    gap: 12px;
    text-align: start;
  }
</style>
