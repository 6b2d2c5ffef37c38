<!-- A member's homework: what is to do, and what is done. -->
<script lang="ts">
  import type { OwnHomework } from '../../api/types';
  import { dueText, isCurrent } from '../../learn/sets/handout';
  import { titleOf } from '../../learn/sets/items';
  import Dialog from '../../ui/Dialog.svelte';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import HandIn from './HandIn.svelte';
  import { liveHomework, workAddress } from './own.svelte';
  import Reports from './Reports.svelte';
  import TakeHome from './TakeHome.svelte';

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const mine = liveHomework(session, club);
  const all = $derived(mine.value?.homework ?? []);
  const unfinished = $derived(all.filter(({ done, total }) => done < total));
  /** What is due first comes first, as in the lobby. What is long past goes to the end. */
  const open = $derived([
    ...unfinished.filter(isCurrent).reverse(),
    ...unfinished.filter((homework) => !isCurrent(homework)),
  ]);
  const finished = $derived(all.filter(({ done, total }) => done >= total));
  let leaving = $state.raw<OwnHomework | null>(null);
</script>

<Reports {session} {club} />
<Refusal message={mine.problem} />
{#if mine.value}
  <div class="cards">
    <div class="column">
      {#each open as homework (homework.id)}
        {const { due, done, total } = $derived(homework)}
        <section class="card padded">
          <h2>{titleOf(homework)}</h2>
          <p class="muted">{dueText(due)} · {t('homework-done-of', { done, total })}</p>
          <div class="row">
            <a class="button primary" href={workAddress(homework)}>
              {t(done === 0 ? 'homework-do' : 'homework-go-on')}
            </a>
            <button onclick={() => (leaving = homework)}>{t('homework-take-home')}</button>
          </div>
        </section>
      {:else}
        <p class="card padded">{t(all.length > 0 ? 'homework-all-done' : 'homework-none')}</p>
      {/each}
    </div>
    <div class="column">
      {#if open.length > 0}<HandIn {session} {club} />{/if}
      {#if finished.length > 0}
        <section class="card padded">
          <h2>{t('homework-finished')}</h2>
          <ul class="listing">
            {#each finished as homework (homework.id)}
              <li>
                <Item
                  address={workAddress(homework)}
                  icon="check"
                  done
                  title={titleOf(homework)}
                  detail={t('homework-right-of', { right: homework.right, total: homework.total })}
                />
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    </div>
  </div>
  {#if leaving}
    <Dialog title={t('homework-take-home')} onclose={() => (leaving = null)}>
      <TakeHome code={leaving.code} title={titleOf(leaving)} site={mine.value.site} />
    </Dialog>
  {/if}
{/if}

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  .row > * {
    flex: 1 1 auto;
  }
</style>
