<!-- One burst, from the middle of whatever holds it. -->
<script lang="ts">
  const PIECES = 28;
</script>

<span aria-hidden="true">
  {#each { length: PIECES }, index (index)}
    <i
      style:--angle="{(index * 360) / PIECES}deg"
      style:--reach="{-60 - ((index * 37) % 80)}px"
      style:background="hsl({index * 67} 85% 58%)"
    ></i>
  {/each}
</span>

<style>
  /* Fixed where it stands, so that a panel that scrolls does not cut it off. */
  span {
    position: fixed;
    pointer-events: none;
  }

  i {
    position: absolute;
    width: 7px;
    height: 12px;
    border-radius: 2px;
    opacity: 0;
    animation: burst 1.1s 0.2s var(--ease);
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--angle)) translateY(0);
    }

    75% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--angle)) translateY(var(--reach)) rotate(400deg);
    }
  }
</style>
