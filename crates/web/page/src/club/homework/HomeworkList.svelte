<!-- For a trainer: all the club's homework, and a place for results that came as links. -->
<script lang="ts">
  import { dueText } from '../../learn/sets/handout';
  import { titleOf } from '../../learn/sets/items';
  import Icon from '../../ui/Icon.svelte';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import HandIn from './HandIn.svelte';
  import { followDeliveries } from './own.svelte';
  import Reports from './Reports.svelte';

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const list = session.live('GET clubs/{club}/homework', () => ({}));
  // svelte-ignore state_referenced_locally
  followDeliveries(session);
</script>

<Reports {session} {club} />
<Refusal message={list.problem} />
{#if list.value}
  <div class="cards">
    <section class="card padded">
      <h2>{t('homework')}</h2>
      {#if list.value.length === 0}<p class="muted">{t('homework-about')}</p>{/if}
      <a class="button primary" href={clubAddress(club.id, 'homework', 'new')}>
        <Icon name="new" />{t('homework-give')}
      </a>
      {#if list.value.length > 0}
        <ul class="listing">
          {#each list.value as homework (homework.id)}
            {const { id, group, due, pupils, finished } = $derived(homework)}
            {const done = $derived(pupils > 0 && finished === pupils)}
            <li>
              <Item
                address={clubAddress(club.id, 'homework', id)}
                icon={done ? 'check' : 'learn'}
                {done}
                title={titleOf(homework)}
                detail={[
                  group ?? t('homework-everyone'),
                  dueText(due),
                  t('homework-finished-of', { finished, pupils }),
                ].join(' · ')}
              />
            </li>
          {/each}
        </ul>
      {/if}
    </section>
    {#if list.value.length > 0}<HandIn {session} {club} />{/if}
  </div>
{/if}
