import type { Services } from '../runtime/services';

/** Memory that lasts as long as one set of services. */
export function perInstallation<Value>(make: () => Value): (services: Services) => Value {
  const values = new WeakMap<Services, Value>();
  return (services) => {
    const value = values.get(services) ?? make();
    values.set(services, value);
    return value;
  };
}
