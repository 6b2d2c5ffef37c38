<!-- Before, between and after a set's positions: how far the pupil is, and their result's link. -->
<script lang="ts">
  import { messageOf } from '../../api/client.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import type { Homework } from './homework.svelte';
  import { titleOf } from './items';
  import { addressOf, codeOf } from './links';
  import { scoreOf } from './score';
  import ShareLink from '../../export/ShareLink.svelte';
  import { rightIn } from './tally';

  const { homework }: { homework: Homework } = $props();
  const { set, code, work, done } = $derived(homework);
  const { rules, items } = $derived(set);
  const finished = $derived(done >= items.length);
  let sending = $state(false);

  const addressAt = (index: number): string => addressOf('set', { code, rules }, { at: index + 1 });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    sending = true;
  }
</script>

<Page title={t('title', { page: titleOf(set) })} {rules}>
  <section class="card padded">
    <h1>{titleOf(set)}</h1>
    {#if done === 0}
      <p>{t('sets-welcome', { count: items.length })}</p>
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
        <a class="button primary" href={addressAt(done)}>{t('sets-go-on', { index: done + 1 })}</a>
      {/if}
      <form class="column" {onsubmit}>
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
        <button class={{ primary: finished }}>{t('sets-send')}</button>
      </form>
      <Confirm
        label={t('class-afresh')}
        sure={t('class-afresh-confirm')}
        onconfirm={() => homework.startAfresh()}
      />
    {/if}
  </section>
</Page>

{#if sending && done > 0}
  <Dialog title={t('sets-result-link')} onclose={() => (sending = false)}>
    <p>{t('sets-result-link-about')}</p>
    {#await codeOf(set, work) then code}
      <ShareLink
        address={addressOf('result', { code, rules })}
        label={t('sets-result-link')}
        title={`${work.name} · ${titleOf(set)}`}
      />
    {:catch error}
      <p class="error" role="alert">{messageOf(error)}</p>
    {/await}
  </Dialog>
{/if}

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
