// Casts, instanceof and enums.
"use strict";

let $rt_isAssignable = (from, to) => from[$rt_meta].supers.has(to)
    || !!(from[$rt_meta].itemType && to[$rt_meta].itemType)
        && $rt_isAssignable(from[$rt_meta].itemType, to[$rt_meta].itemType);
// A type remembers the last class that was found to have it.
let $rt_isInstance = (o, c) => o !== null
    && (o.constructor === c.last || $rt_isAssignable(o.constructor, c) && !!(c.last = o.constructor));
let $rt_instanceOfOrNull = (o, c) => o === null || o instanceof c;
let $rt_castToInterface = (o, c) => o === null || $rt_isInstance(o, c) ? o : $rt_throwCCE();
let $rt_castToClass = (o, c) => o === null || o instanceof c ? o : $rt_throwCCE();
let $rt_enumConstants = c => c[$rt_meta].constants ? c[$rt_meta].constants() : [];

let $rt_allClassesRewind = () => $rt_unsupported();
let $rt_callDefaultConstructor = () => $rt_unsupported();
