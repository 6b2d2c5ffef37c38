<!-- A whole number. Left empty, it is the server's choice. -->
<script lang="ts">
  import { t } from '../../words';

  interface Props {
    label: string;
    about?: string;
    min: number;
    value: number | null | undefined;
  }
  let { label, about, min, value = $bindable() }: Props = $props();
</script>

<label class="field">
  {label}
  <input
    type="number"
    inputmode="numeric"
    {min}
    max="99999"
    placeholder={t('tournament-automatic')}
    bind:value
  />
  {#if about}<span class="muted">{about}</span>{/if}
</label>

<style>
  span {
    font-weight: 400;
  }
</style>
