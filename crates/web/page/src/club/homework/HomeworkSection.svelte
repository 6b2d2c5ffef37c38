<!-- /club/ID/homework. A trainer also has /new, /H, /H/edit and /H/links. -->
<script lang="ts">
  import { route } from '../../router.svelte';
  import type { SectionProps } from '../section';
  import HomeworkForm from './HomeworkForm.svelte';
  import HomeworkList from './HomeworkList.svelte';
  import OneHomework from './OneHomework.svelte';
  import OwnHomework from './OwnHomework.svelte';

  const { session, club }: SectionProps = $props();
  const [id, view] = route.parts.slice(3);
</script>

{#if club.role !== 'organiser'}
  <OwnHomework {session} {club} />
{:else if id === undefined}
  <HomeworkList {session} {club} />
{:else if id === 'new'}
  <HomeworkForm {session} {club} />
{:else}
  <OneHomework {session} {club} {id} {view} />
{/if}
