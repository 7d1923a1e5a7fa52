// Binds one aggregate of a compiled script. A state holds the group's first row, which gives the
// constants, and its parts: Hive's partial results or, if the class cannot merge, the rows.
// Rows go into a live buffer, which becomes a part when the state has to move.
library => (routine, constants, spread, merges, staged) => {
  const java = library();
  java.load(routine);
  const keyed = constants.length > 0 || spread >= 0;
  const count = row => spread < 0 ? 0 : row[spread]?.length ?? 0;
  const keyOf = row => JSON.stringify([constants.map(i => row[i]), count(row)],
    (name, value) => typeof value === 'bigint' ? String(value) : value);
  let instance, key;
  const instanceFor = state => {
    const row = state.first ?? [], wanted = state.first && keyOf(row);
    // An evaluator may keep things from one group to the next. Hive gives it no second group if it
    // works only in stages, and none before an empty one.
    if (staged || !wanted || wanted !== key) {
      instance = java.open(row);
      key = wanted;
    }
    return instance;
  };
  const fix = (first, row) => {
    for (const i of constants) {
      row[i] = first[i];
    }
    if (count(row) !== count(first)) {
      throw new Error('the rows of a group differ in their number of arguments');
    }
  };
  const add = (state, row) => {
    if (keyed) {
      fix(state.first, row);
    }
    state.instance ??= instanceFor(state);
    state.buffer ??= java.buffer(state.instance);
    java.iterate(state.instance, state.buffer, row);
  };
  const parts = state => {
    if (state.buffer) {
      state.parts.push(java.flush(state.instance, state.buffer));
      state.buffer = null;
    }
    return state.parts;
  };
  return {
    initialState: () => ({ first: null, parts: [], instance: null, buffer: null }),
    aggregate(state, row) {
      if (state.buffer && !keyed) {
        return java.iterate(state.instance, state.buffer, row);
      }
      state.first ??= row.map((value, i) => i === spread || constants.includes(i) ? value : null);
      merges ? add(state, row) : state.parts.push(row);
    },
    merge(state, other) {
      state.first ??= other.first;
      if (keyed && other.first) {
        fix(state.first, other.first.slice());
      }
      state.parts = parts(state).concat(parts(other));
    },
    serialize: state => ({
      first: state.first,
      parts: parts(state).length > 1 && merges
        ? [java.merge(instanceFor(state), state.parts, false)]
        : state.parts
    }),
    deserialize: state => ({ first: state.first, parts: state.parts, instance: null, buffer: null }),
    finalize(state) {
      const instance = instanceFor(state);
      if (merges) {
        // For an empty group too, a mapper hands on a partial result.
        const all = parts(state);
        return java.merge(instance, all.length ? all : [java.flush(instance, java.buffer(instance))], true);
      }
      const run = { first: state.first, instance: instance, buffer: java.buffer(instance) };
      state.parts.forEach(row => add(run, row.slice()));
      return java.flush(instance, run.buffer);
    }
  };
}
