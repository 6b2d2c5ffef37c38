<script lang="ts">
  import { remembered } from '../../router.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';
  import AddOne from './AddOne.svelte';
  import AddRoster from './AddRoster.svelte';
  import type { MembersProps } from './view';

  const WAYS = ['one', 'list'] as const;

  const shared: MembersProps = $props();
  const way = remembered<(typeof WAYS)[number]>('way', 'one');
</script>

<section class="card padded">
  <h2>{t('members-add')}</h2>
  <Choices
    legend={t('members-add')}
    quiet
    options={WAYS}
    label={(option: string) => t(`members-add-${option}`)}
    bind:value={way.value}
  />
  {#if way.value === 'one'}<AddOne {...shared} />{:else}<AddRoster {...shared} />{/if}
</section>

<style>
  section {
    max-width: 40rem;
  }
</style>
