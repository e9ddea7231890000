// The downloaded parts lie in the current folder, the only one that may be read while loading.

import { pathToFileURL } from "node:url";

export const part = (name) => import(pathToFileURL(`${Deno.cwd()}/${name}`).href);
