<!-- /club/ID/ratings, and under it each member's games. -->
<script lang="ts">
  import { route } from '../../router.svelte';
  import type { SectionProps } from '../section';
  import MemberGames from './MemberGames.svelte';
  import RatingList from './RatingList.svelte';

  const { session, club }: SectionProps = $props();
  const member = route.parts[3];
</script>

{#if member}<MemberGames {session} {club} {member} />{:else}<RatingList {session} {club} />{/if}
