package io.github.hive2bq.classlib.libraries;

import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.js.Image;
import org.codehaus.jackson.map.type.SimpleType;
import org.codehaus.jackson.type.JavaType;

/** Jackson 1's type for a class, without the reflection that finds the types of its contents. */
@Patches("org.codehaus.jackson.map.type.TypeFactory")
final class TypeFactoryPatch {
  private TypeFactoryPatch() {}

  public static JavaType fromClass(Class<?> type) {
    Image.requireUntyped(type);
    return SimpleType.constructUnsafe(type);
  }
}
