<script lang="ts">
  import { t } from '../../words';

  let { value = $bindable() }: { value: number | null } = $props();
</script>

<label class="field">
  {t('members-rating-optional')}
  <input type="number" min="0" max="4000" inputmode="numeric" bind:value />
</label>
