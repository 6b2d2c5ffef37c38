<!-- /learn/result: the link holds a pupil's result, or just the set whose results are wanted. -->
<script lang="ts">
  import { askWithRetry, messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import type { OpenedLink } from '../../api/types';
  import { route } from '../../router.svelte';
  import Problem from '../../ui/Problem.svelte';
  import type { Courier } from './handout';
  import LinkProblem from './LinkProblem.svelte';
  import { linkedText } from './links';
  import { keepResult } from './results';
  import Results from './Results.svelte';

  const { courier }: { courier: Courier } = $props();
  const signal = lifetime();

  /** A club's result is handed in, and its page says how that went. */
  async function open(): Promise<OpenedLink | null> {
    const opened = await askWithRetry('sets/read', { code: linkedText() }, signal);
    const club = opened?.handout && courier.addressOf(opened.handout);
    if (!opened || !club) return opened;
    keepResult(opened);
    courier.deliver();
    route.go(club, { replace: true });
    return null;
  }
</script>

{#await open()}
  <Problem />
{:then opened}
  {#if opened}<Results {opened} />{/if}
{:catch error}
  <LinkProblem message={messageOf(error)} />
{/await}
