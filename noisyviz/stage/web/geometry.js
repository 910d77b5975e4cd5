// From a scene's rows and columns to pixels.

export function fitTree(tree, { width, height, em }) {
  const column = width / tree.columns;
  const hasWedges = tree.nodes.some((node) => node.kind === "wedge");
  const tallest = 0.3 * height / Math.max(1, tree.rows);
  const radius = (node) => Math.min(0.95 * em, 0.43 * column * node.span, tallest);
  const pinsTop = height - 1.6 * em * (tree.pins?.length ? 2 : 0);
  const baseline = pinsTop - (tree.nodes.some((node) => node.prior) ? 3.2 : 2.3) * em;
  const barRoom = tree.posteriors ? 0.2 * height : 0;
  const wedgeHeight = hasWedges ? 2.3 * em : 0;
  const top = (tree.nodes[0].own ? 1.9 : 1.5) * em;
  // Between the leaves and the tallest bar go a true label and a star, and perhaps "prize".
  const hasTruth = tree.nodes[0].truth !== undefined;
  const gap = barRoom || hasTruth ? 2.1 * em : tree.roomBelow ? tree.roomBelow * em : -0.5 * em;
  const barHeight = barRoom - (hasTruth ? 1.1 * em : 0);
  const foot = baseline - barRoom - gap - wedgeHeight - radius({ span: 1 });
  const row = (foot - top) / Math.max(1, tree.rows);

  const byPath = new Map();
  const rowEnds = [];
  const nodes = tree.nodes.map((node) => {
    const placed = {
      ...node,
      parent: node.row ? byPath.get(`${node.path.slice(0, -1)}`) : undefined,
      x: node.x * column,
      y: top + node.row * row,
      r: radius(node),
      room: node.span * column,
    };
    placed.roomOnLeft = placed.x - placed.r - (rowEnds[node.row] ?? 0);
    rowEnds[node.row] = placed.x + placed.r + (hasTruth ? em : 0);
    byPath.set(`${node.path}`, placed);
    return placed;
  });
  const { canZoom = true } = tree;
  const sizes = { width, height, em, column, row, foot, baseline, barHeight, wedgeHeight, pinsTop };
  return { nodes, canZoom, ...sizes };
}
