// The checks that a JVM makes. The build's peepholes know the first and the last by their parameters.
"use strict";

let $rt_checkBounds = (index, a) => index < 0 || index >= a.length ? $rt_throwAIOOBE() : index;
let $rt_checkUpperBound = (i, a) => i >= a.length ? $rt_throwAIOOBE() : i;
let $rt_checkLowerBound = i => i < 0 ? $rt_throwAIOOBE() : i;
let $rt_nullCheck = nullable => nullable === null ? $rt_throw(nullable) : nullable;
