<script lang="ts">
  import type { ClubMember } from '../../api/types';
  import { groupsOf } from './view';

  interface Props {
    label: string;
    /** Their groups are offered. */
    members: readonly ClubMember[];
    value: string;
  }
  let { label, members, value = $bindable() }: Props = $props();
  const list = $props.id();
</script>

<label class="field">{label}<input maxlength="80" autocomplete="off" {list} bind:value /></label>
<datalist id={list}>
  {#each groupsOf(members) as group (group)}<option value={group}></option>{/each}
</datalist>
