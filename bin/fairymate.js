#!/usr/bin/env node
require('../dist/launch.cjs');
require('../dist/main.cjs');
