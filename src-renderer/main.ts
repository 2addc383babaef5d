import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import { mount } from 'svelte';
import * as z from 'zod';
import './theme/tokens.css';
import './theme/base.css';
import './theme/controls.css';
import App from './shell/App.svelte';
import { connect } from './state/api';
import { reportFailure } from './state/notices.svelte';
import { firstState } from './state/shared.svelte';

// The content policy forbids generated code.
z.config({ jitless: true });

// A command or click need not catch a failed call: it ends here, and is shown.
addEventListener('unhandledrejection', (event) => {
  if (reportFailure(event.reason)) event.preventDefault();
});

connect();
void firstState.then(() => mount(App, { target: document.body }));
