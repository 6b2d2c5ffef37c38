<!-- For a card at a computer without a camera, and for a link with the server's earlier address. -->
<script lang="ts">
  import { route } from '../../router.svelte';
  import { t } from '../../words';
  import { personalAddress } from '../address';
  import Refusal from '../Refusal.svelte';
  import { readLink } from './typed-link';

  let typed = $state('');
  let problem = $state<string | null>(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const key = readLink(typed);
    if (key) route.go(personalAddress(key));
    else problem = t('club-link-unreadable');
  }
</script>

<form class="row" {onsubmit}>
  <label class="field">
    {t('club-link-field')}
    <input
      required
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      inputmode="url"
      bind:value={typed}
      oninput={() => (problem = null)}
    />
  </label>
  <button>{t('club-enter')}</button>
</form>
<Refusal message={problem} />

<style>
  form {
    flex-wrap: nowrap;
    align-items: end;
  }
  label {
    flex: 1;
  }
  input {
    width: 100%;
  }
</style>
