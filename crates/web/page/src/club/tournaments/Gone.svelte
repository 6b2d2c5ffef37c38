<!-- The server refuses a deleted tournament as it does another club's, so the list must tell. -->
<script lang="ts">
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import type { SectionProps } from '../section';

  const { session, club, id, problem }: SectionProps & { id: string; problem: string } = $props();
  // svelte-ignore state_referenced_locally
  const all = session.live('GET clubs/{club}/tournaments', () => ({}));
</script>

{#if all.value ?? all.problem}
  <p role="alert">{all.value?.every((it) => it.id !== id) ? t('tournament-gone') : problem}</p>
  <div class="row">
    <a class="button primary" href={clubAddress(club.id, 'tournaments')}>{t('tournament-all')}</a>
  </div>
{/if}
