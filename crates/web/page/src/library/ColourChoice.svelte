<!-- The colour that a player had. -->
<script lang="ts">
  import type { Colour } from '../api/types';
  import { COLOURS } from '../board/pieces';
  import { t } from '../words';

  let { value = $bindable(), class: style }: { value: Colour | null; class?: string } = $props();
</script>

<select aria-label={t('search-colour')} class={style} bind:value>
  <option value={null}>{t('search-colour-any')}</option>
  {#each COLOURS as colour (colour)}
    <option value={colour}>{t(colour)}</option>
  {/each}
</select>
