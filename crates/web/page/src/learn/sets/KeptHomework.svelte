<!-- On the Learn page: a club's homework that this browser has, which opens with no server. -->
<script lang="ts">
  import type { SetWork } from '../../storage/records';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import { dueText, isCurrent } from './handout';
  import { titleOf } from './items';
  import { addressOf } from './links';

  const { works }: { works: Promise<ReadonlyMap<string, SetWork>> } = $props();

  /** Of homework that was changed, the latest form. */
  function current(all: ReadonlyMap<string, SetWork>): Required<SetWork>[] {
    const clubs = [...all.values()]
      .filter((work): work is Required<SetWork> => work.handout !== undefined)
      .sort((a, b) => b.handout.touched - a.handout.touched);
    const ids = clubs.map(({ handout }) => `${handout.homework} ${handout.member}`);
    return clubs
      .filter((_, index) => ids.indexOf(ids[index] ?? '') === index)
      .filter(({ handout }) => isCurrent(handout))
      .sort((a, b) => b.handout.due.localeCompare(a.handout.due));
  }
</script>

{#await works.then(current) then all}
  {#if all.length > 0}
    <section class="card padded">
      <h2>{t('homework')}</h2>
      <ul class="listing">
        {#each all as { code, title, name, answers, handout: { due, total } } (code)}
          {const done = $derived(answers.length)}
          <li>
            <Item
              address={addressOf('set', { code, rules: null })}
              icon={done < total ? 'learn' : 'check'}
              done={done >= total}
              title={titleOf({ title })}
              detail={[name, dueText(due), t('homework-done-of', { done, total })]
                .filter(Boolean)
                .join(' · ')}
            />
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/await}
