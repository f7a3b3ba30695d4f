type Compare = (left: unknown, right: unknown) => unknown;
type Sortable = { length: number; [index: number]: unknown };

/** Stable. A comparator's `true` counts as 1, so `(a, b) => a > b` sorts as its author meant. */
function mergeSorted(items: unknown[], compare: Compare): unknown[] {
  let [from, into] = [items, items.slice()];
  for (let run = 1; run < items.length; run *= 2, [from, into] = [into, from]) {
    for (let start = 0; start < items.length; start += 2 * run) {
      const middle = Math.min(start + run, items.length);
      const end = Math.min(middle + run, items.length);
      for (let at = start, left = start, right = middle; at < end; at++) {
        const takesRight = left === middle || (right < end && Number(compare(from[left], from[right])) > 0);
        into[at] = takesRight ? from[right++] : from[left++];
      }
    }
  }
  return from;
}

/** As the language has it, `undefined` goes last without being compared, and the holes after that. */
function sortInPlace(list: Sortable, compare: Compare): Sortable {
  const { length } = list;
  const present: unknown[] = Array.prototype.filter.call(list, () => true);
  const defined = present.filter((item) => item !== undefined);
  const sorted = mergeSorted(defined, compare);
  for (let at = 0; at < present.length; at++) list[at] = sorted[at];
  for (let at = present.length; at < length; at++) Reflect.deleteProperty(list, at);
  return list;
}

/** Each engine asks a comparator in an order of its own, which shows where that is random or gives a boolean. */
export function fixSorting(): void {
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    const { sort, slice } = prototype;
    prototype.sort = function (this: Sortable, compare?: Compare): Sortable {
      return typeof compare === 'function' ? sortInPlace(this, compare) : sort.call(this, compare);
    };
    const copyOf = (list: Sortable): Sortable => (ArrayBuffer.isView(list) ? slice.call(list) : Array.from(list));
    function toSorted(this: Sortable, compare?: Compare): Sortable {
      return prototype.sort.call(copyOf(this), compare);
    }
    Object.defineProperty(prototype, 'toSorted', { value: toSorted, writable: true, configurable: true });
  }
}
