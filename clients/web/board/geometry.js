// Points are `[x, y]`, and boxes `{ x, y, width, height }`, in the layout's coordinates.

export function centre(points) {
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

export function boxAround(points, margin = 0) {
  const span = (axis) => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [values[0] - margin, values.at(-1) - values[0] + 2 * margin];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}

export const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
export const heading = ([x1, y1], [x2, y2]) => (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
export const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** A layout's cells, by id. */
export class Cells {
  #byId;

  /** With no `margin`, the bounds are the whole picture's. */
  constructor({ cells, width, height }, margin) {
    this.#byId = new Map(cells.map((cell) => [cell.id, cell]));
    const sides = cells.map(({ polygon }) => Math.sqrt(area(polygon))).sort((a, b) => a - b);
    /** The side of a typical cell. */
    this.size = sides[Math.floor(sides.length / 2)] ?? width;
    this.ids = [...this.#byId.keys()];
    this.bounds = margin === null ? { x: 0, y: 0, width, height } : this.box(this.ids, margin);
  }

  get(id) {
    return this.#byId.get(String(id));
  }

  centre(id) {
    return centre(this.get(id).polygon);
  }

  box(ids, margin) {
    return boxAround(
      ids.flatMap((id) => this.get(id).polygon),
      margin,
    );
  }
}

function area(polygon) {
  const twice = polygon.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = polygon.at(index - 1);
    return sum + lastX * y - x * lastY;
  }, 0);
  return Math.abs(twice) / 2;
}

/** Points along a bow from one point to another, which swings out by `height`. */
export function arc(from, to, height) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  return Array.from({ length: 13 }, (_, step) => {
    const share = step / 12;
    const swing = (4 * share * (1 - share) * height) / distance(from, to);
    return [from[0] + across * share - down * swing, from[1] + down * share + across * swing];
  });
}
