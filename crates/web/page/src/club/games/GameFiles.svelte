<!-- The club's games, or one member's: as a PDN file, or as a collection in the library. -->
<script lang="ts">
  import { Refused } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import Download from '../../export/Download.svelte';
  import { route } from '../../router.svelte';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';

  /** Of 500 games each. */
  const MOST_PAGES = 100;

  interface Props {
    session: ClubSession;
    member?: string;
    /** For the file or the collection. */
    name: string;
  }
  const { session, member, name }: Props = $props();
  const signal = lifetime();
  const collecting = new Attempt();

  async function games(): Promise<Blob> {
    const pages: string[] = [];
    while (pages.length < MOST_PAGES) {
      const request = { member: member ?? null, page: pages.length };
      const text = await session.ask('GET clubs/{club}/pdn', request);
      if (text === '') break;
      pages.push(text);
    }
    if (pages.length === 0) throw new Refused('no_game', t('club-games-no-moves'));
    return new Blob(pages, { type: 'text/plain' });
  }

  /** Doing it again adds only the new games. */
  async function collect(): Promise<void> {
    const [file, { importIntoCollection }, { searchAddress }] = await Promise.all([
      games(),
      import('../../library/importing.svelte'),
      import('../../library/query'),
    ]);
    const { id } = await importIntoCollection(name, file);
    if (!signal.aborted) route.go(searchAddress(id));
  }
</script>

<div class="row">
  <Download class="small" name="{name}.pdn" content={games}>{t('club-games-download')}</Download>
  <button class="small" aria-disabled={collecting.busy} onclick={() => collecting.run(collect)}>
    {t('club-games-collect')}
  </button>
</div>
<Refusal message={collecting.problem} />
