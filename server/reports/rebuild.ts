import { operation } from '../operations/operation';
import { forgetReports } from './projector';

export const rebuildReports = operation<{ reason: string }>(
  { action: 'rebuild reports', permission: 'administer', subject: () => 'reports', reason: ({ reason }) => reason },
  ({ transaction }) => forgetReports(transaction),
);
