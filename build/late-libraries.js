/** By chunk: the libraries that `formats/on-demand.cjs` loads. */
export const LATE_LIBRARIES = { yaml: 'js-yaml', pgn: 'pgn-parser' };

/** Leaves each a true `require` of its chunk. The bundler would read the chunk at once, and only run it late. */
export const lateLibraries = () => ({
  name: 'late-libraries',
  resolveId(id, importer) {
    const chunk = Object.keys(LATE_LIBRARIES).find((name) => LATE_LIBRARIES[name] === id);
    return chunk && importer?.endsWith('on-demand.cjs') ? { id: `./${chunk}.cjs`, external: true } : null;
  },
});
