/** Streams and buffers in memory, and their coders. */
@NullUnmarked
package io.github.hive2bq.classlib.io;

import org.jspecify.annotations.NullUnmarked;
