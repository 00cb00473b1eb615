// Sets up the installation as its owner would: settings, people, profiles and the ERP's codes.
import { stringify } from 'csv-stringify/sync';
import { generatePassword } from '../server/auth/passwords';
import type { Principal } from '../server/auth/roles';
import { createToken, principalOfToken } from '../server/auth/tokens';
import { createUser } from '../server/auth/users';
import { importPartners } from '../server/operations/partners';
import { importReference } from '../server/operations/reference';
import type { Services } from '../server/runtime/services';
import { ALL_PARTNERS, US } from './partners';

export interface Staff {
  support: Principal;
  operator: Principal;
  erp: Principal;
  gateway: Principal;
}

export interface SignIns {
  /** By user, each named after its role. */
  passwords: Record<string, string>;
  token: string;
}

async function importMasterData(services: Services, admin: Principal): Promise<void> {
  const profiles = ALL_PARTNERS.map(({ id, name, prefix, profile }) => ({
    identifier: id,
    name,
    contacts: [`edi@${name.split(/\W/)[0]}-${prefix}.example`.toLowerCase()],
    ...profile,
  }));
  const us = { identifier: US.x12.id, name: US.x12.name, aliases: [US.edifact.id] };
  await importPartners(services, admin, Buffer.from(JSON.stringify([us, ...profiles])));

  const vendors = ALL_PARTNERS.filter(({ role }) => role !== 'customer');
  const suppliers = vendors.map(({ id, name }, index) => ({ identifier: id, code: `V${4010 + index * 10}`, name }));
  const items = vendors
    .flatMap(({ id, items: range }) => range.map(({ code, name }) => ({ item: code, supplier: id, description: name })))
    .map((item, index) => ({ ...item, code: `M${700_100 + index}` }));
  const csv = (rows: object[]) => Buffer.from(stringify(rows, { header: true }));
  await importReference(services, admin, { kind: 'suppliers', bytes: csv(suppliers) });
  await importReference(services, admin, { kind: 'items', bytes: csv(items) });
}

export async function foundCompany(services: Services): Promise<{ staff: Staff; signIns: SignIns }> {
  await services.settings.addOwnIdentifiers(Object.values(US).map(({ id }) => id));
  const passwords: SignIns['passwords'] = {};
  const hire = (role: Principal['role']) => {
    passwords[role] = generatePassword();
    return createUser(services, { name: role, role, password: passwords[role] });
  };
  const connect = async (name: string) => {
    const token = await createToken(services, { name, role: 'service' });
    const principal = await principalOfToken(services, token);
    if (!principal) throw new Error(`The new token of ${name} was refused.`);
    return { token, principal };
  };
  const [support, , operator, admin, erp, gateway] = await Promise.all([
    hire('support'),
    hire('manager'),
    hire('operator'),
    hire('admin'),
    connect('erp'),
    connect('gateway'),
  ]);
  await importMasterData(services, admin);
  return {
    staff: { support, operator, erp: erp.principal, gateway: gateway.principal },
    signIns: { passwords, token: erp.token },
  };
}
