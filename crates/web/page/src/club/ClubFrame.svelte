<!-- A club's name and sections, around the one in view. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { route } from '../router.svelte';
  import Page from '../ui/Page.svelte';
  import Problem from '../ui/Problem.svelte';
  import type { SectionProps } from './section';
  import type { ClubSession } from './session.svelte';

  /** By the part of the address after the club's id. */
  const SECTIONS: Partial<Record<string, Component<SectionProps>>> = {};

  const { session }: { session: ClubSession } = $props();
  // svelte-ignore state_referenced_locally
  const club = session.live('GET clubs/{club}', () => ({}));
  const Section = SECTIONS[route.parts[2] ?? ''];
</script>

{#if club.value}
  <Page title={club.value.name} rules={club.value.rules}>
    <h1>{club.value.name}</h1>
    {#if Section}<Section {session} club={club.value} />{/if}
  </Page>
{:else}
  <Problem message={club.problem} />
{/if}
