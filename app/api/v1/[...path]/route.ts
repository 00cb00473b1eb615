import { currentPrincipal } from '@/app/session';
import { answer } from '@/server/api/web';
import { currentServices } from '@/server/runtime/current';

function serve(request: Request): Promise<Response> {
  return answer(currentServices(), request, currentPrincipal);
}

// The methods that no call takes come here too, to get their 405 as problem details.
export { serve as DELETE, serve as GET, serve as OPTIONS, serve as PATCH, serve as POST, serve as PUT };
