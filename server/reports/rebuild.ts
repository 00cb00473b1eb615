import { operation } from '../operations/operation';
import { inTransaction } from '../store/transaction';
import { forgetReports } from './projector';

export const rebuildReports = operation<{ reason: string }>(
  { action: 'rebuild reports', permission: 'administer', subject: () => 'reports', reason: ({ reason }) => reason },
  (services) => inTransaction(services.db, forgetReports),
);
