// The client's own texts, so that one test can press the same buttons in either language.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from './daemon.js';

/** Gives a function from a message's id to a pattern, which fits the whole of its text whatever its values are. */
export function wordsOf(language) {
  const file = readFileSync(join(ROOT, 'wargame-gui/i18n', language, 'window.ftl'), 'utf8');
  const source = (id) => {
    const line = file.split('\n').find((line) => line.startsWith(`${id} = `));
    if (!line) throw new Error(`there is no message ${id}`);
    const parts = line.slice(id.length + 3).replace(/[\u00a0\u202f]/g, ' ').split(/\{[^}]*\}/);
    return parts.map((part) => part.replace(/[.*+?^$()|[\]\\]/g, '\\$&')).join('.+');
  };
  return { label: (id) => new RegExp(`^${source(id)}$`), text: (id) => new RegExp(source(id)) };
}
