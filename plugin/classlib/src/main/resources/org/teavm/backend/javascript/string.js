// A String is an object around one of JavaScript's.
"use strict";

let $rt_str = s => s === null ? null : teavm_javaConstructor("java.lang.String", "(Ljava/lang/Object;)V")(s);
let $rt_ustr = s => s === null ? null : s[teavm_javaField("java.lang.String", "nativeString")];

let $rt_literals;
let $rt_s = i => $rt_literals[i];
// This is the last step in loading a script.
let $rt_stringPool = a => {
    $rt_literals = a.map($rt_str);
    if (teavm_javaClassExists("io.github.hive2bq.classlib.util.Crowd$Needed")) {
        teavm_javaClassInit("io.github.hive2bq.classlib.util.Crowd$Needed")();
    }
};

let $rt_interned;
let $rt_intern = s => {
    $rt_interned = $rt_interned || new teavm_globals.Map($rt_literals.map(l => [$rt_ustr(l), l]));
    return $rt_interned.get($rt_ustr(s)) || ($rt_interned.set($rt_ustr(s), s), s);
};

// A call takes only so many arguments, and costs more than a short loop.
let $rt_charArrayToString = (a, from, count) => {
    let s = "", end = from + count;
    while (from < end) {
        s += count < 12 ? teavm_globals.String.fromCharCode(a[from++])
            : teavm_globals.String.fromCharCode.apply(null, a.subarray(from, teavm_globals.Math.min(end, from += 4096)));
    }
    return s;
};
let $rt_fullArrayToString = a => $rt_charArrayToString(a, 0, a.length);
let $rt_stringToCharArray = (s, from, a, to, count) => {
    for (let i = 0; i < count; i++) {
        a[to + i] = s.charCodeAt(from + i);
    }
};
let $rt_fastStringToCharArray = s => {
    let a = $rt_createCharArray(s.length);
    $rt_stringToCharArray(s, 0, a.data, 0, s.length);
    return a;
};
