<!-- The wall, at /club/ID/wall#TOKEN. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { remembered, route } from '../../router.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import { WallFeed } from './feed.svelte';
  import { poll } from './poll';
  import Wall from './Wall.svelte';

  const LOOK_EVERY_MS = 1500;

  // Kept with this step of the history: a reload finds it, the room cannot read it from the
  // address bar, and a member's own key in this browser stays as it is.
  const token = remembered<string>('token', '');
  const linked = /^#(\w+)/.exec(location.hash)?.[1];
  if (linked) {
    token.value = linked;
    route.rename(location.pathname + location.search);
  }
  const feed = new WallFeed({ club: route.parts[1] ?? '', token: token.value });
  const hasEnded = $derived(feed.refusal?.reason === 'not_of_this_club');

  $effect(() => {
    if (!token.value || hasEnded) return;
    const look = (signal: AbortSignal): Promise<void> =>
      feed.look(route.query.get('tournament'), signal);
    return untrack(() => poll(LOOK_EVERY_MS, look));
  });
</script>

{#if !token.value || hasEnded}
  <Problem message={t(hasEnded ? 'wall-link-ended' : 'wall-needs-link')} />
{:else}
  <Wall {feed} />
{/if}
