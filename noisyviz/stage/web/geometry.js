// From a scene's rows and columns to pixels.

export function fitTree(tree, { width, height, em }) {
  const column = width / tree.columns;
  const hasWedges = tree.nodes.some((node) => node.kind === "wedge");
  const radius = (node) => Math.min(0.95 * em, 0.43 * column * node.span);
  const pinsTop = height - 1.6 * em * (tree.pins?.length ? 2 : 0);
  const baseline = pinsTop - 2.3 * em;
  const barRoom = tree.posteriors ? 0.2 * height : 0;
  const wedgeHeight = hasWedges ? 2.3 * em : 0;
  const top = 1.5 * em;
  // Between the leaves and the tallest bar go a true label and a star, and perhaps "prize".
  const hasTruth = tree.nodes[0].truth !== undefined;
  const gap = barRoom || hasTruth ? 2.1 * em : tree.roomBelow ? tree.roomBelow * em : -0.5 * em;
  const barHeight = barRoom - (hasTruth ? 1.1 * em : 0);
  const foot = baseline - barRoom - gap - wedgeHeight - radius({ span: 1 });
  const row = (foot - top) / Math.max(1, tree.rows);

  const byPath = new Map();
  const nodes = tree.nodes.map((node) => {
    const placed = {
      ...node,
      parent: node.row ? byPath.get(`${node.path.slice(0, -1)}`) : undefined,
      x: node.x * column,
      y: top + node.row * row,
      r: radius(node),
      room: node.span * column,
    };
    byPath.set(`${node.path}`, placed);
    return placed;
  });
  return { nodes, width, height, em, column, row, baseline, barHeight, wedgeHeight, pinsTop };
}
