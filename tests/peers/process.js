// What the benchmark asks of a peer's process: a port and a mode as its arguments, and a collection on SIGUSR2.
import process from 'node:process';

export const HOST = '127.0.0.1';
export const port = Number(process.argv[2]);
export const mode = process.argv[3];

process.on('SIGUSR2', () => globalThis.gc?.({ type: 'major', execution: 'sync', flavor: 'last-resort' }));
