import type { Box, Point } from '../../diagram';
import { escaped } from '../../documents/writing/markup';
import type { Definition } from '../../engine/types';
import { type Layout, layoutOf } from './layout';
import { type Flow, type FlowNode, modelOf, type Scope } from './model';

const NAMESPACES = {
  'xmlns:bpmn': 'http://www.omg.org/spec/BPMN/20100524/MODEL',
  'xmlns:bpmndi': 'http://www.omg.org/spec/BPMN/20100524/DI',
  'xmlns:dc': 'http://www.omg.org/spec/DD/20100524/DC',
  'xmlns:di': 'http://www.omg.org/spec/DD/20100524/DI',
  'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
};
const FORMAL = { 'xsi:type': 'bpmn:tFormalExpression' };
const GAP = 40;

type Attributes = Record<string, string | number | boolean | undefined>;

/** Its lines. The content is text, or other elements. */
function element(tag: string, attributes: Attributes, content: string | string[][] = []): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== '');
  const open = `<${tag}${given.map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join('')}`;
  if (typeof content === 'string') return [`${open}>${escaped(content)}</${tag}>`];
  const inner = content.flat().map((line) => `  ${line}`);
  return inner.length > 0 ? [`${open}>`, ...inner, `</${tag}>`] : [`${open}/>`];
}

const signalOf = (state: string): string => `Signal_${Buffer.from(state).toString('hex')}`;

function referenceOf(trigger: NonNullable<FlowNode['trigger']>): Attributes {
  if (trigger.kind === 'link') return { name: trigger.state };
  return trigger.kind === 'signal' ? { signalRef: signalOf(trigger.state) } : {};
}

function nodeElement({ id, tag, name, trigger, host }: FlowNode, flows: Flow[]): string[] {
  const duration = trigger?.kind === 'timer' ? [element('bpmn:timeDuration', FORMAL, trigger.duration)] : [];
  return element(`bpmn:${tag}`, { id, name, attachedToRef: host?.id, cancelActivity: host?.interrupts }, [
    ...flows.filter(({ to }) => to === id).map((flow) => element('bpmn:incoming', {}, flow.id)),
    ...flows.filter(({ from }) => from === id).map((flow) => element('bpmn:outgoing', {}, flow.id)),
    trigger
      ? element(`bpmn:${trigger.kind}EventDefinition`, { id: `${id}_event`, ...referenceOf(trigger) }, duration)
      : [],
  ]);
}

const contentOf = ({ nodes, flows }: Scope): string[][] => [
  ...nodes.map((node) => nodeElement(node, flows)),
  ...flows.map(({ id, name, from, to, condition }) =>
    element('bpmn:sequenceFlow', { id, name, sourceRef: from, targetRef: to }, [
      condition ? element('bpmn:conditionExpression', FORMAL, condition) : [],
    ]),
  ),
];

const boundsOf = ({ x, y, width, height }: Box, origin: Point): string[] =>
  element('dc:Bounds', { x: Math.round(x + origin.x), y: Math.round(y + origin.y), width, height });

function drawingOf({ nodes }: Scope, { shapes, labels, routes }: Layout, origin: Point): string[][] {
  function labelOf(id: string): string[] {
    const box = labels.get(id);
    return box ? element('bpmndi:BPMNLabel', {}, [boundsOf(box, origin)]) : [];
  }
  const isGateway = (id: string) => nodes.some((node) => node.id === id && node.tag === 'exclusiveGateway');
  return [
    ...[...shapes].map(([id, box]) =>
      element('bpmndi:BPMNShape', { id: `${id}_di`, bpmnElement: id, isMarkerVisible: isGateway(id) || undefined }, [
        boundsOf(box, origin),
        labelOf(id),
      ]),
    ),
    ...[...routes].map(([id, points]) =>
      element('bpmndi:BPMNEdge', { id: `${id}_di`, bpmnElement: id }, [
        ...points.map(({ x, y }) => element('di:waypoint', { x: x + origin.x, y: y + origin.y })),
        labelOf(id),
      ]),
    ),
  ];
}

/** BPMN 2.0 with its layout, to read and discuss: it is not for another engine to run. */
export function toBpmn(definition: Definition): string {
  const model = modelOf(definition);
  const main = layoutOf(model);
  const drawing = drawingOf(model, main, { x: 0, y: 0 });
  const corner = { x: GAP, y: main.height };
  for (const scope of model.interruptions) {
    const layout = layoutOf(scope);
    const frame = { id: `${scope.id}_di`, bpmnElement: scope.id, isExpanded: true };
    drawing.push(element('bpmndi:BPMNShape', frame, [boundsOf({ ...layout, x: 0, y: 0 }, corner)]));
    drawing.push(...drawingOf(scope, layout, corner));
    corner.x += layout.width + GAP;
  }

  const root = { ...NAMESPACES, id: 'Definitions', targetNamespace: 'urn:edicycle:process', exporter: 'edicycle' };
  const lines = element('bpmn:definitions', root, [
    ...model.nodes.map(({ trigger }) =>
      trigger?.kind === 'signal' ? element('bpmn:signal', { id: signalOf(trigger.state), name: trigger.state }) : [],
    ),
    element('bpmn:process', { id: 'Process', name: definition.name, isExecutable: false }, [
      ...contentOf(model),
      ...model.interruptions.map((scope) =>
        element('bpmn:subProcess', { id: scope.id, name: scope.name, triggeredByEvent: true }, contentOf(scope)),
      ),
    ]),
    element('bpmndi:BPMNDiagram', { id: 'Diagram' }, [
      element('bpmndi:BPMNPlane', { id: 'Plane', bpmnElement: 'Process' }, drawing),
    ]),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}
