// What goes on behind any page: the search of finished games for cards, and handing in homework.

import { courier } from './club/homework/courier.svelte';
import './learn/cards/background.svelte';

courier.deliver();
