<!-- In place of a club, for someone whose link is missing or dead, or who is one of several here. -->
<script lang="ts">
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { type HeldKey, people } from '../keys';
  import LinkField from './LinkField.svelte';
  import People from './People.svelte';

  interface Props {
    club: string;
    problem: string | null;
    /** The token that was just refused, which is not offered again. */
    refused?: string;
  }
  const { club, problem, refused }: Props = $props();
  const others = (): HeldKey[] => people(club).filter(({ token }) => token !== refused);
  let held = $state.raw(others());
  const title = $derived(t(problem ? 'problem-title' : held[0] ? 'club-who' : 'club-private'));
</script>

<Page {title}>
  <section class="card padded">
    <h1>{title}</h1>
    {#if problem ?? !held[0]}<p role="status">{problem ?? t('club-needs-link')}</p>{/if}
    {#if problem && held[0]}<h2 class="heading">{t('club-on-this-device')}</h2>{/if}
    <People {held} within={location.pathname} onchange={() => (held = others())} />
    <LinkField />
  </section>
</Page>

<style>
  section {
    width: min(100%, 30rem);
    margin: var(--space-5) auto 0;
  }
</style>
