<!-- /analysis: the ways to open a game, and the games that are kept. With ?fen=, opens that. -->
<script lang="ts">
  import { ask, messageOf } from '../api/client.svelte';
  import type { Rules } from '../api/types';
  import { saveFile } from '../export/files';
  import { writePdn } from '../export/pdn';
  import { route } from '../router.svelte';
  import { link, RULE_SETS } from '../settings.svelte';
  import type { Analysis } from '../storage/records';
  import { watch } from '../storage/store';
  import ListedLink from '../ui/ListedLink.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { importer } from '../analysis/importer.svelte';
  import {
    addressOf,
    allKept,
    forExport,
    forgetKept,
    keep,
    loadKept,
    particularsOf,
    titleOf,
  } from '../analysis/kept';
  import { holdsGame, openLink } from '../analysis/link/addresses';
  import FileChoice from './FileChoice.svelte';
  import ImportReports from './ImportReports.svelte';
  import { openFiles } from './opening-files';
  import { unstoredId } from './unstored-id';

  let kept = $state.raw<Analysis[]>([]);
  let pasted = $state(importer.draft);

  const list = (): void => void allKept().then((all) => (kept = all));
  list();
  $effect(() => watch('analysis', null, list));

  importer.problem = null;
  importer.draft = '';
  const fen = route.query.get('fen');
  if (fen) void importer.open(fen, { replace: true });

  const open = (files: File[]): void => void importer.attempt(() => openFiles(files));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (holdsGame(pasted)) void importer.attempt(() => openLink(pasted, { unstoredId }));
    else open([new File([pasted], t('pasted-games'))]);
  }

  async function beginSheet(rules: Rules): Promise<void> {
    const { fen } = await ask('game', { rules });
    const game = { tags: [], rules, fen, comment: '', line: [] };
    route.go(`${await keep({ game, entering: true })}&details=1`);
  }

  async function downloadAll(): Promise<void> {
    const texts: string[] = [];
    // One by one, since a request has a limit and a library has none.
    for (const { id } of kept) {
      const whole = await loadKept(id);
      if (whole) texts.push(await writePdn([forExport(whole)]));
    }
    saveFile('damier.pdn', texts.join('\n'));
  }

  const report = (error: unknown): string => (importer.problem = messageOf(error));
</script>

<Page title={t('title', { page: t('analysis') })}>
  <h1>{t('analysis')}</h1>
  {#if importer.problem}<p class="card error" role="alert">{importer.problem}</p>{/if}
  {#if importer.busy}<progress aria-label={t('loading')}></progress>{/if}
  <ImportReports />
  <div class="cards">
    <form class="card padded" {onsubmit}>
      <h2>{t('open-game')}</h2>
      <textarea
        rows="4"
        required
        spellcheck="false"
        aria-label={t('paste-here')}
        placeholder={t('paste-here')}
        bind:value={pasted}></textarea>
      <div class="row">
        <button class="primary">{t('open-pasted')}</button>
        <FileChoice label={t('choose-file')} onfiles={open} />
      </div>
      <p class="muted for-mouse">{t('drop-file')}</p>
    </form>
    <section class="card padded">
      <h2>{t('score-sheet')}</h2>
      <p class="muted">{t('score-sheet-about')}</p>
      <div class="row">
        {#each [...RULE_SETS].reverse() as rules (rules)}
          <button onclick={() => beginSheet(rules).catch(report)}>{t(`rules-${rules}`)}</button>
        {/each}
      </div>
      <a href={link('/position')}>{t('set-up')}</a>
    </section>
  </div>

  {#if kept.length > 0}
    <section class="card padded">
      <h2>{t('kept-games')}</h2>
      <ul class="listing">
        {#each kept as one (one.id)}
          {const length = $derived(t('game-moves', { count: Math.ceil(one.game.line.length / 2) }))}
          <ListedLink
            icon="games"
            address={addressOf(one)}
            title={titleOf(one.game.tags)}
            detail={[particularsOf(one.game.tags), length].filter(Boolean).join(' · ')}
            onremove={() => {
              forgetKept(one.id);
              kept = kept.filter((other) => other !== one);
            }}
          />
        {/each}
      </ul>
      <div class="row">
        <button class="small" onclick={() => downloadAll().catch(report)}>
          {t('kept-download')}
        </button>
      </div>
    </section>
  {/if}
</Page>

<style>
  progress {
    width: 100%;
  }
  @media (hover: none) {
    .for-mouse {
      display: none;
    }
  }
</style>
