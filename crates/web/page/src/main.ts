import { mount } from 'svelte';
import App from './App.svelte';
import './app.css';
import { language } from './language.svelte';
import { settings } from './settings.svelte';
import { keepFocusOnThePage } from './ui/focus';

void language.speak(settings.language).then(() => mount(App, { target: document.body }));
keepFocusOnThePage();
