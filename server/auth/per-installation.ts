import type { Services } from '../runtime/services';

/** Memory that lasts as long as one set of services. */
export function perInstallation<Value>(make: () => Value): (services: Services) => Value {
  const values = new WeakMap<Services['db'], Value>();
  return (services) => {
    const value = values.get(services.db) ?? make();
    values.set(services.db, value);
    return value;
  };
}
