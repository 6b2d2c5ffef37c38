<!-- For a trainer: one piece of homework, in the view that the address names. -->
<script lang="ts">
  import BackLink from '../../learn/sets/BackLink.svelte';
  import { titleOf } from '../../learn/sets/items';
  import { clubAddress } from '../address';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import HomeworkForm from './HomeworkForm.svelte';
  import HomeworkLinks from './HomeworkLinks.svelte';
  import HomeworkResults from './HomeworkResults.svelte';

  const { session, club, id, view }: SectionProps & { id: string; view: string | undefined } =
    $props();
  // svelte-ignore state_referenced_locally
  const homework = session.live('GET clubs/{club}/homework/{id}', () => ({ id }));
</script>

{#if homework.problem}
  <Refusal message={homework.problem} />
{:else if homework.value && view === 'edit'}
  <HomeworkForm {session} {club} before={homework.value} />
{:else if homework.value && view === 'links'}
  <BackLink address={clubAddress(club.id, 'homework', id)} label={titleOf(homework.value.set)} />
  <HomeworkLinks {session} homework={homework.value} />
{:else if homework.value}
  <HomeworkResults {session} {club} homework={homework.value} />
{/if}
