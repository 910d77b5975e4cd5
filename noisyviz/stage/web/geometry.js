// From a scene's rows and columns to pixels.

// Chinese, Japanese and Korean letters and emoji are about twice as wide as Latin ones.
export function widthInEm(text) {
  return [...text].reduce(
    (sum, letter) => sum + (letter >= "\u2e80" ? 1.1 : /[A-Zmw]/.test(letter) ? 0.7 : 0.52),
    0,
  );
}

// The margin that says whose turn each row is. Where room is short, its names stand on end.
function turnMargin({ turns, columns }, width, em) {
  if (!turns?.length) return { left: 0 };
  const level = (0.85 * Math.max(...turns.map(widthInEm)) + 0.6) * em;
  const isUpright = width - level < Math.max(30, 1.8 * columns) * em;
  return { left: isUpright ? 1.1 * em : level, isUpright };
}

export function fitTree(tree, { width, height, em }) {
  const { left, isUpright } = turnMargin(tree, width, em);
  const column = (width - left) / tree.columns;
  const hasWedges = tree.nodes.some((node) => node.kind === "wedge");
  const tallest = 0.3 * height / Math.max(1, tree.rows);
  const radius = (node) => Math.min(0.95 * em, 0.43 * column * node.span, tallest);
  const pinsTop = height - 1.6 * em * Math.max(0, ...(tree.pins ?? []).map((pin) => pin.row + 1));
  const names = tree.nodes.filter((node) => node.kind === "leaf" && node.title);
  const widest = Math.max(0, ...names.map((node) => widthInEm(node.title))) * em;
  const nameHeight = 0.65 * widest > column ? Math.min(0.8 * widest, 0.2 * height) : 0;
  const footRoom = (tree.nodes.some((node) => node.prior) ? 3.2 : 2.3) * em;
  const baseline = pinsTop - footRoom - Math.max(0, nameHeight - em);
  const barRoom = tree.posteriors ? 0.2 * height : 0;
  const wedgeHeight = hasWedges ? 2.3 * em : 0;
  const top = (tree.nodes[0].own ? 1.9 : 1.5) * em;
  // Between the leaves and the tallest bar go a true label and a star, and perhaps "prize".
  const hasTruth = tree.nodes[0].truth !== undefined;
  const isFull = barRoom || hasTruth && !tree.hasWins;
  const gap = (isFull ? 2.1 : hasTruth ? 0.5 : tree.roomBelow || -0.5) * em;
  const barHeight = barRoom - (hasTruth ? 1.1 * em : 0);
  const foot = baseline - barRoom - gap - wedgeHeight - radius({ span: 1 });
  const row = (foot - top) / Math.max(1, tree.rows);

  const byPath = new Map();
  const rowEnds = [];
  const nodes = tree.nodes.map((node) => {
    const placed = {
      ...node,
      parent: node.row ? byPath.get(`${node.path.slice(0, -1)}`) : undefined,
      x: left + node.x * column,
      up: tree.rows - node.row,
      y: top + node.row * row,
      r: radius(node),
      room: node.span * column,
    };
    placed.roomOnLeft = placed.x - placed.r - (rowEnds[node.row] ?? left);
    rowEnds[node.row] = placed.x + placed.r + (hasTruth ? em : 0);
    byPath.set(`${node.path}`, placed);
    return placed;
  });
  const { canZoom = true, hasWins } = tree;
  const sizes = { width, height, em, column, row, foot, baseline, barHeight, wedgeHeight, pinsTop };
  return { nodes, canZoom, hasWins, nameHeight, left, isUpright, ...sizes };
}
