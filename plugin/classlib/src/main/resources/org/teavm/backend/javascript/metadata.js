// The table of classes.
"use strict";

// Each package is its parent's position and its last name.
let $rt_packageNames = [];
let $rt_packages = a => {
    for (let i = 0; i < a.length; i += 2) {
        $rt_packageNames.push(($rt_packageNames[a[i]] || "") + a[i + 1] + ".");
    }
};

// Takes rows as the build has rewritten them: the class, its parent, its virtual methods, its
// interfaces, its modifiers, its name, its package and its nesting. A row ends after its last entry.
// Supertypes come first.
let $rt_metadata = rows => rows.forEach(r => {
    let c = r[0], name = r[5] ? ($rt_packageNames[r[6]] || "") + r[5] : null;
    let m = $rt_describe(c, name, "L" + name + ";", r[1] || null, null), v = r[2] || [], n = r[7] || [];
    c.prototype = teavm_globals.Object.create((r[1] || teavm_globals.Object).prototype);
    c.prototype.constructor = c;
    c.prototype.$id$ = 0;
    m.modifiers = r[4];
    m.parent = r[4] & 512 ? null : m.parent;
    m.superinterfaces = r[3] || [];
    m.superinterfaces.forEach(s => s[$rt_meta].supers.forEach(t => m.supers.add(t)));
    m.enclosingClass = n[0] || null;
    m.declaringClass = n[1] || null;
    m.simpleName = n[2] || null;
    m.clinit = r[8] || m.clinit;
    for (let i = 0; i < v.length; i += 2) {
        c.prototype[v[i]] = v[i + 1];
    }
    if (c === $rt_objcls()) {
        $rt_defineArrays();
    }
});

let $rt_enumConstantsMetadata = a => {
    for (let i = 0; i < a.length; i += 2) {
        a[i][$rt_meta].constants = a[i + 1];
    }
};
let $rt_classAnnotationMetadata = a => 0;
let $rt_simpleConstructors = a => 0;
let $rt_reflection = a => 0;
