import js from '@eslint/js';
import globals from 'globals';

// The tests run in Node.js, and hand some of their functions to the page.
export default [js.configs.recommended, { languageOptions: { globals: { ...globals.node, ...globals.browser } } }];
