package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Kept;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.lang.Natives;
import java.util.Collection;
import org.teavm.jso.impl.JSWrapper;

/** Lets V8 grow its array. */
@Patches("java.util.ArrayList")
final class ArrayListPatch {
  @Shadow Object[] array;
  @Shadow int size;
  @Shadow int modCount;

  @Kept
  public ArrayListPatch() {
    array = new Object[0];
  }

  @Kept
  public ArrayListPatch(int capacity) {
    this();
    if (capacity < 0) {
      throw new IllegalArgumentException();
    }
  }

  @Kept
  public ArrayListPatch(Collection<?> elements) {
    this();
    for (Object each : elements) {
      add(each);
    }
  }

  public boolean add(Object element) {
    modCount++;
    if (!Natives.append(
        JSWrapper.directJavaToJs(array), size++, JSWrapper.directJavaToJs(element))) {
      array[size - 1] = element;
    }
    return true;
  }

  public void ensureCapacity(int least) {
    Natives.lengthen(JSWrapper.directJavaToJs(array), least);
  }
}
