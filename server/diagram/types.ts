// Lengths are CSS pixels, from the top left corner.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface DiagramState extends Box {
  name: string;
  /** Its name, broken to fit the box. */
  lines: string[];
  /** It is on the straight line from the start to the usual ending. */
  main: boolean;
  initial: boolean;
  error: boolean;
  final: boolean;
  /** The causes that lead here from any state. They have no edge. */
  fromAny: string[];
}

export interface Move {
  from: string;
  to: string;
}

/** All the transitions and timers that lead from one state to another. */
export interface DiagramEdge extends Move {
  /** `main` is a step of the main line, `branch` leads away from it, and `return` is any other way onto it. */
  kind: 'main' | 'branch' | 'return';
  /** In the definition's words, such as `erp ack if published`. */
  causes: string[];
  /** From the border of one box to the border of the other, at right angles, through no box. */
  points: Point[];
}

export interface Diagram {
  width: number;
  height: number;
  /** The main line in order, then the others. */
  states: DiagramState[];
  edges: DiagramEdge[];
}
