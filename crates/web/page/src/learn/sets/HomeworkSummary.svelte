<!-- Before, between and after a set's positions: how far the pupil is, and their result's link. -->
<script lang="ts">
  import Confirm from '../../ui/Confirm.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import BackLink from './BackLink.svelte';
  import { type Courier, dueText } from './handout';
  import type { Homework } from './homework.svelte';
  import { titleOf } from './items';
  import { addressOf } from './links';
  import ResultLink from './ResultLink.svelte';
  import { scoreOf } from './score';
  import { rightIn } from './tally';

  const { homework, courier }: { homework: Homework; courier: Courier } = $props();
  const { set, code, handout, work, done } = $derived(homework);
  const { rules, items } = $derived(set);
  const finished = $derived(done >= items.length);
  /** Whether it is for one pupil, whom it names. */
  const isPersonal = $derived(Boolean(handout?.member));
  const club = $derived(handout && courier.addressOf(handout));
  const delivery = $derived(courier.deliveryOf(work));
  const kind = $derived(items[0]?.kind ?? '');
  let sending = $state(false);

  const addressAt = (index: number): string => addressOf('set', { code, rules }, { at: index + 1 });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    sending = true;
  }
</script>

<Page title={t('title', { page: titleOf(set) })} {rules}>
  <section class="card padded">
    {#if club && !finished}<BackLink address={club} label={t('homework-to-club')} />{/if}
    <h1>{titleOf(set)}</h1>
    {#if handout}
      <p class="muted">
        {[isPersonal && t('homework-for', { name: handout.name }), dueText(handout.due)]
          .filter(Boolean)
          .join(' · ')}
      </p>
    {/if}
    {#if done === 0}
      <p>
        {t('sets-welcome', { count: items.length, kind })}
        {t(delivery ? 'homework-goes-by-itself' : 'sets-goes-by-link')}
      </p>
      <a class="button primary" href={addressAt(0)}>{t('sets-start')}</a>
    {:else}
      <div role="status"><h2>{scoreOf(rightIn(work), done, items.length)}</h2></div>
      <ol>
        {#each items.keys() as index (index)}
          {const answer = $derived(work.answers[index])}
          <li>
            {#if answer}
              <a
                class={['badge', answer.right ? 'done' : 'missed']}
                href={addressAt(index)}
                aria-label={t(answer.right ? 'sets-was-right' : 'sets-was-missed', {
                  index: index + 1,
                  kind,
                })}
              >
                {index + 1}{answer.right ? '✓' : '✗'}
              </a>
            {:else}
              <span class="badge muted">{index + 1}</span>
            {/if}
          </li>
        {/each}
      </ol>
      {#if !finished}
        <a class="button primary" href={addressAt(done)}>
          {t('sets-go-on', { index: done + 1, kind })}
        </a>
      {/if}
      {#if typeof delivery === 'string'}
        <p aria-live="polite">{t(`homework-${delivery}`)}</p>
      {:else if delivery}
        <p class="error" role="alert">{delivery.refusal}</p>
      {/if}
      {#if club && finished}
        <a class={['button', { primary: delivery === 'arrived' }]} href={club}>
          {t('homework-to-club')}
        </a>
      {/if}
      {#if delivery !== 'arrived' && delivery !== 'sending'}
        <form class="column" {onsubmit}>
          {#if !isPersonal}
            <label class="field">
              {t('sets-your-name')}
              <input
                required
                pattern=".*\S.*"
                maxlength="30"
                autocomplete="off"
                bind:value={() => work.name, (name: string) => homework.rename(name)}
              />
            </label>
          {/if}
          <button class={{ primary: finished && !delivery }}>{t('sets-send')}</button>
        </form>
      {/if}
      {#if !isPersonal}
        <Confirm
          label={t('class-afresh')}
          sure={t('class-afresh-confirm')}
          onconfirm={() => homework.startAfresh()}
        />
      {/if}
    {/if}
  </section>
</Page>

{#if sending && done > 0}<ResultLink {homework} onclose={() => (sending = false)} />{/if}

<style>
  section {
    gap: var(--space-4);
    width: min(100%, 28rem);
    margin-inline: auto;
    overflow-wrap: anywhere;
  }
  section :global(.row > button) {
    flex: 1 1 auto;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .badge {
    width: 2.75rem;
    height: 2.75rem;
    text-decoration: none;
  }
  .missed {
    box-shadow: inset 0 0 0 2px var(--bad);
    color: var(--bad);
  }
</style>
