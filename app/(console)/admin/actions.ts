'use server';

import { action } from '@/app/action';
import { newToken, withName, withRole, withTokenId } from '@/server/api/admin';
import * as access from '@/server/operations/access';

export const addUserAction = action(withRole, access.addUser);
export const changeRoleAction = action(withRole, access.changeRole);
export const resetPasswordAction = action(withName, access.resetPassword);
export const disableUserAction = action(withName, access.disableAccount);
export const enableUserAction = action(withName, access.enableAccount);
export const issueTokenAction = action(newToken, access.issueToken);
export const revokeTokenAction = action(withTokenId, access.revokeToken);
