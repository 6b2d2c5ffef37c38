<!-- For the lobby: the homework that a member has yet to finish. With none, it shows nothing. -->
<script lang="ts">
  import { dueText, isCurrent } from '../../learn/sets/handout';
  import { titleOf } from '../../learn/sets/items';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import type { SectionProps } from '../section';
  import { liveHomework, workAddress } from './own.svelte';

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const mine = liveHomework(session, club);
  const open = $derived(
    (mine.value?.homework ?? [])
      .filter((homework) => homework.done < homework.total && isCurrent(homework))
      .reverse(),
  );
</script>

{#if open.length > 0}
  <section class="card padded tinted">
    <h2>{t('homework-yours')}</h2>
    <ul class="listing">
      {#each open as homework (homework.id)}
        {const { due, done, total } = $derived(homework)}
        <li>
          <Item
            address={workAddress(homework)}
            icon="learn"
            title={titleOf(homework)}
            detail={`${dueText(due)} · ${t('homework-done-of', { done, total })}`}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}
