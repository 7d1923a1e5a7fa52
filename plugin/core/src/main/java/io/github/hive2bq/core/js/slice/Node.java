package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Sources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** An object that the build made, and as much of it as the image must hold. */
final class Node extends Thing {
  final Object object;

  /** The class from whose static field it was first reached; empty for the function's instance. */
  final String origin;

  /** How to make it; null for an array, and for an object that is allocated and then filled in. */
  Recipes.@Nullable Recipe recipe;

  /** The fields that are read. */
  final Map<Sources.Member<FieldNode>, @Nullable Object> fields = new LinkedHashMap<>();

  /** An array's or a collection's elements, or a map's keys and values in turn. */
  final List<@Nullable Object> contents = new ArrayList<>();

  /** Whether it is one of the {@link Registries}. */
  boolean registry;

  /** Whether it is the table through which a compiler switches on an enum. */
  boolean switchMap;

  Node(Object object, String origin, Deque<Thing> escapes) {
    super(Type.getInternalName(object.getClass()), escapes);
    this.object = object;
    this.origin = origin;
  }

  /** The values that it refers to. */
  Stream<@Nullable Object> references() {
    return Stream.of(fields.values(), contents, recipe == null ? List.of() : recipe.arguments())
        .flatMap(Collection::stream);
  }
}
