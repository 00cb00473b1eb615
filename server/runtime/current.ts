import type { Services } from './services';

// Next bundles its own copy of this module, so the two copies meet on globalThis.
const slot = globalThis as { edicycleServices?: Services };

export function currentServices(): Services {
  if (!slot.edicycleServices) throw new Error('The console runs inside `edicycle serve`. Start it with `npm start`.');
  return slot.edicycleServices;
}

export function setCurrentServices(services: Services): void {
  slot.edicycleServices = services;
}
