// CommonJS, because only `require` loads a library both late and synchronously.
exports.pgnParser = () => require('pgn-parser');
exports.yaml = () => require('js-yaml');
