import module from 'node:module';

// npm installs the package on a Node.js that `engines` rules out, with no more than a warning.
if (!process.getBuiltinModule) {
  console.error(`fairymate needs Node.js 20.19, 22.12, 24 or later, and this is ${process.version}`);
  process.exit(4);
}

// Compiling the program takes longer than solving a two-mover. Node.js keeps compiled code from version 22 on.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();
