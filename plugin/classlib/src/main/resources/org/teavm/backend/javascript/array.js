// An array is the type of its elements, and a typed array or a plain one. All arrays have one shape,
// so that V8 finds their data at once; their Java class is worked out when it is asked for.
"use strict";

let $rt_arraycls = item => {
    let m = item[$rt_meta];
    if (!m.array) {
        $rt_describe(m.array = function() {}, "[" + m.code, "[" + m.code, $rt_objcls(), item);
    }
    return m.array;
};
let $rt_array = function(type, data) {
    this.type = type;
    this.data = data;
};
// The table of classes calls this, once Object has its prototype.
let $rt_defineArrays = () => {
    let p = $rt_array.prototype = teavm_globals.Object.create($rt_objcls().prototype, {
        constructor: {get: function() { return $rt_arraycls(this.type); }}
    });
    p[teavm_javaVirtualMethod("clone()Ljava/lang/Object;")] = function() {
        return new $rt_array(this.type, this.data.slice());
    };
};
let $rt_wrapArray = (item, data) => new $rt_array(item, data);
// V8 is much faster with a literal than with fill, and need not allocate it at all.
let $rt_nulls = size => {
    let data = new teavm_globals.Array(size);
    for (let i = 0; i < size; i++) {
        data[i] = null;
    }
    return data;
};
// A literal of constants would share its elements until the first store, which then copies them.
let $rt_createArray = (item, n) => {
    let x = null;
    return new $rt_array(item, n === 0 ? [] : n === 1 ? [x] : n === 2 ? [x, x] : n === 3 ? [x, x, x] : n === 4 ? [x, x, x, x] : $rt_nulls(n));
};
let $rt_arrayLength = a => a.data.length;

// Reflection on an array's elements would have to box them.
let $rt_arrayGet = (c, a, i) => a.type.primitiveKind ? $rt_unsupported() : a.data[i];
let $rt_arrayPut = (c, a, i, v) => a.type.primitiveKind ? $rt_unsupported() : a.data[i] = v;

// The sizes come innermost first.
let $rt_nestedArray = (item, make, sizes, depth) => {
    if (depth === 0) {
        return make(sizes[0]);
    }
    let inner = item;
    for (let i = 0; i < depth; i++) {
        inner = $rt_arraycls(inner);
    }
    let a = $rt_createArray(inner, sizes[depth]);
    a.data = a.data.map(() => $rt_nestedArray(item, make, sizes, depth - 1));
    return a;
};
let $rt_createMultiArray = (item, sizes) =>
    $rt_nestedArray(item, n => $rt_createArray(item, n), sizes, sizes.length - 1);

// Past 64 bytes a typed array lies outside V8's heap, and is slow to make, so small ones share.
let $rt_pool;
let $rt_poolFree = 0;
let $rt_pooled = n => {
    if (($rt_poolFree -= 4 * n) < 0) {
        $rt_pool = new teavm_globals.ArrayBuffer(8192);
        $rt_poolFree = 8192 - 4 * n;
    }
    return new teavm_globals.Int32Array($rt_pool, $rt_poolFree, n);
};

// Each takes a size or the elements.
let $rt_createBooleanArray = n => new $rt_array($rt_booleancls, new teavm_globals.Int8Array(n));
let $rt_createByteArray = n => new $rt_array($rt_bytecls, new teavm_globals.Int8Array(n));
let $rt_createShortArray = n => new $rt_array($rt_shortcls, new teavm_globals.Int16Array(n));
let $rt_createCharArray = n => new $rt_array($rt_charcls, new teavm_globals.Uint16Array(n));
let $rt_createIntArray = n => new $rt_array($rt_intcls, n > 16 && n < 257 ? $rt_pooled(n) : new teavm_globals.Int32Array(n));
let $rt_createLongArray = n => new $rt_array($rt_longcls, new teavm_globals.BigInt64Array(n));
let $rt_createFloatArray = n => new $rt_array($rt_floatcls, new teavm_globals.Float32Array(n));
let $rt_createDoubleArray = n => new $rt_array($rt_doublecls, new teavm_globals.Float64Array(n));

let $rt_createBooleanArrayFromData = a => $rt_createBooleanArray(a);
let $rt_createByteArrayFromData = a => $rt_createByteArray(a);
let $rt_createShortArrayFromData = a => $rt_createShortArray(a);
let $rt_createCharArrayFromData = a => $rt_createCharArray(a);
let $rt_createIntArrayFromData = a => new $rt_array($rt_intcls, new teavm_globals.Int32Array(a));
let $rt_createLongArrayFromData = a => $rt_createLongArray(a);
let $rt_createFloatArrayFromData = a => $rt_createFloatArray(a);
let $rt_createDoubleArrayFromData = a => $rt_createDoubleArray(a);

let $rt_createBooleanMultiArray = s => $rt_nestedArray($rt_booleancls, $rt_createBooleanArray, s, s.length - 1);
let $rt_createByteMultiArray = s => $rt_nestedArray($rt_bytecls, $rt_createByteArray, s, s.length - 1);
let $rt_createShortMultiArray = s => $rt_nestedArray($rt_shortcls, $rt_createShortArray, s, s.length - 1);
let $rt_createCharMultiArray = s => $rt_nestedArray($rt_charcls, $rt_createCharArray, s, s.length - 1);
let $rt_createIntMultiArray = s => $rt_nestedArray($rt_intcls, $rt_createIntArray, s, s.length - 1);
let $rt_createLongMultiArray = s => $rt_nestedArray($rt_longcls, $rt_createLongArray, s, s.length - 1);
let $rt_createFloatMultiArray = s => $rt_nestedArray($rt_floatcls, $rt_createFloatArray, s, s.length - 1);
let $rt_createDoubleMultiArray = s => $rt_nestedArray($rt_doublecls, $rt_createDoubleArray, s, s.length - 1);
