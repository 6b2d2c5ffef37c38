<script lang="ts">
  import { language } from '../../language.svelte';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import type { SectionProps } from '../section';
  import WallLink from '../wall/WallLink.svelte';
  import { kindOf, progressOf } from './texts';

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const all = session.live('GET clubs/{club}/tournaments', () => ({}));
  let showsWall = $state(false);

  const dateOf = (time: number): string =>
    new Date(time).toLocaleDateString(language.tag, { dateStyle: 'medium' });
</script>

{#if club.role === 'organiser'}
  <div class="row">
    <a class="button primary" href={clubAddress(club.id, 'tournaments', 'new')}>
      {t('tournament-new')}
    </a>
    <button onclick={() => (showsWall = true)}>{t('wall')}</button>
  </div>
{/if}
{#if all.problem}<p class="error" role="alert">{all.problem}</p>{/if}
{#if all.value?.length === 0}<p>{t('tournament-none')}</p>{/if}
{#each [false, true] as finished (finished)}
  {const listed = $derived(all.value?.filter((it) => it.finished === finished) ?? [])}
  {#if listed.length > 0}
    <h2 class="heading">{t(finished ? 'tournament-list-finished' : 'tournament-list-open')}</h2>
    <ul class="card listing">
      {#each listed as it (it.id)}
        <li>
          <Item
            address={clubAddress(club.id, 'tournaments', it.id)}
            icon="won"
            done={!finished && it.round > 0}
            title={it.name}
            detail="{finished ? dateOf(it.created_at) : progressOf(it)} · {kindOf(it)}"
          />
        </li>
      {/each}
    </ul>
  {/if}
{/each}

{#if showsWall}<WallLink {session} onclose={() => (showsWall = false)} />{/if}
