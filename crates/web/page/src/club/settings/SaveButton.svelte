<script lang="ts">
  import { t } from '../../words';
  import type { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';

  const { attempt, isSaved }: { attempt: Attempt; isSaved: boolean } = $props();
</script>

<Refusal message={attempt.problem} />
<div class="row">
  <button class="primary" aria-busy={attempt.busy}>{t('club-save')}</button>
  <span class="muted" role="status">{isSaved ? t('club-saved') : ''}</span>
</div>
