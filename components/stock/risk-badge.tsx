import type { Risk } from '@/server/processes/vmi/risk';
import { useWords } from '../language';
import { Badge, type Tone } from '../ui/badge';
import { stockWords } from './words';

const TONES: Record<Risk, Tone> = {
  out: 'error',
  low: 'late',
  unreported: 'late',
  replenishing: 'running',
  fine: 'done',
  unknown: 'plain',
  retired: 'cancelled',
};

export function RiskBadge({ risk }: { risk: Risk }) {
  return <Badge tone={TONES[risk]}>{useWords(stockWords)('risk', { risk })}</Badge>;
}
