declare module "edmonds-blossom-fixed" {
  /** The partner of each vertex in a matching of the greatest weight, or -1. It ends at the last vertex with an edge. */
  export default function blossom(edges: [number, number, weight: number][], maxCardinality: boolean): number[];
}
