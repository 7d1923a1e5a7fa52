/**
 * Passes that take the place of TeaVM's, as this module comes first on the compiler's class path.
 */
@NullUnmarked
package org.teavm.ast;

import org.jspecify.annotations.NullUnmarked;
