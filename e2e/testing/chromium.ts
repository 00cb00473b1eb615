import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The first has no browser around its pages, and so takes less time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const folders = process.env.PATH?.split(delimiter) ?? [];

export const chromiumPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const HOW_TO_GET_CHROMIUM = `The console's tests need one of ${NAMES.join(', ')} on PATH. On Debian: apt-get install chromium-headless-shell`;
