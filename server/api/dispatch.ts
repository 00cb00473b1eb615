import { unescape as unescapePath } from 'node:querystring';
import { demand } from '../auth/roles';
import { isUuid, withTimeLimit } from '../queries/select';
import type { Services } from '../runtime/services';
import { authenticate } from './authenticate';
import { exportList, isList } from './csv';
import { type ApiRequest, type ApiResponse, problem } from './exchange';
import { problemFor } from './failures';
import { routeForPartners } from './partner-routes';
import { takeRoom, withRoom } from './room';
import { API_ROOT, routes } from './routes';

const patterns = routes.map((route) => ({
  route,
  pattern: new RegExp(
    `^${API_ROOT}${route.path.replace(/\{(id|name)\}/, '([^/]+)').replace('{n}', '(\\d{1,6})')}${isList(route) ? '(?:\\.csv)?' : ''}/?$`,
  ),
}));

export function splitTarget(target: string): [path: string, query: string] {
  const mark = target.indexOf('?');
  return mark < 0 ? [target, ''] : [target.slice(0, mark), target.slice(mark + 1)];
}

function noSuchCall(method: string, path: string): ApiResponse {
  const allowed = patterns.filter(({ pattern }) => pattern.test(path)).map(({ route }) => route.method);
  if (allowed.length === 0) return problem(404, `The API has no call at ${path}.`);
  const response = problem(405, `${path} takes ${allowed.join(' or ')}, not ${method}.`);
  return { ...response, headers: { ...response.headers, allow: allowed.join(', ') } };
}

async function answerCall(untimed: Services, request: ApiRequest): Promise<ApiResponse> {
  try {
    const principal = await authenticate(untimed, request);
    const [path, query] = splitTarget(request.target);
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    for (const { route, pattern } of patterns) {
      const match = route.method === method && pattern.exec(path);
      if (!match) continue;
      const exports = isList(route) && path.endsWith('.csv');
      const services = method === 'GET' && !exports ? withTimeLimit(untimed) : untimed;
      if (principal.role === 'partner')
        return await routeForPartners(route).run({ services, principal, request, id: '', name: '', n: 0 }, query);
      demand(principal, route.permission);
      const name = route.path.includes('{name}') ? unescapePath(match[1] ?? '') : '';
      const id = name ? '' : (match[1]?.toLowerCase() ?? '');
      // A compensation's id is its cycle's, with a number after a dot.
      if (id && !isUuid(route.path.startsWith('/compensations') ? id.replace(/\.\d+$/, '') : id))
        return problem(404, `Nothing has the id ${id}: an id is a UUID.`);
      if (method === 'GET') takeRoom(request, 'reads', 1);
      const call = { services, principal, request, id, name, n: Number(match[2]) };
      return await (exports ? exportList(route, call, query) : route.run(call, query));
    }
    return noSuchCall(request.method, path);
  } catch (error) {
    return problemFor(untimed, error);
  }
}

/** Answers any call under `/api/v1`. It never throws: a failure becomes problem details. */
export function dispatch(services: Services, request: ApiRequest): Promise<ApiResponse> {
  return withRoom(request, () => answerCall(services, request));
}
