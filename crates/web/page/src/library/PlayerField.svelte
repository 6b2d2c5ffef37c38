<!-- A player's name, with the library's names that fit as suggestions. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { LiveAnswer } from './answer.svelte';
  import { library } from './client.svelte';

  const SUGGESTIONS = 8;

  interface Props extends HTMLInputAttributes {
    collection: string;
    value: string;
  }
  let { collection, value = $bindable(), ...attributes }: Props = $props();
  const list = $props.id();
  let isUsed = $state(false);

  const names = new LiveAnswer(() => {
    const [within, typed] = [collection, value];
    return isUsed
      ? () => library('players', within, typed, SUGGESTIONS)
      : () => Promise.resolve([]);
  });
</script>

<input
  type="search"
  autocomplete="off"
  spellcheck="false"
  maxlength="200"
  {list}
  bind:value
  onfocus={() => (isUsed = true)}
  {...attributes}
/>
<datalist id={list}>
  {#each names.value ?? [] as [name] (name)}<option value={name}></option>{/each}
</datalist>
