package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.LocaleData;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** How to make each of the JDK's objects again, through its public interface. */
final class Recipes {
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String STRING = "Ljava/lang/String;";
  private static final String REBUILD = Classlib.ROOT + "js/Rebuild";

  /** The static fields and methods that give one of the JDK's shared objects. */
  private static final Map<Object, Recipe> SHARED = new IdentityHashMap<>();

  static {
    for (Class<?> type :
        List.of(
            Collections.class,
            StandardCharsets.class,
            String.class,
            ByteOrder.class,
            BigDecimal.class,
            BigInteger.class,
            ZoneOffset.class)) {
      for (Field field : type.getFields()) {
        // Later JDKs have more charsets and numbers than the class library.
        if (field.getDeclaringClass() == type && !field.getName().matches("UTF_32.*|TWO")) {
          SHARED.put(
              read(null, type, field.getName()), field(type, field.getName(), field.getType()));
        }
      }
    }
    for (Locale locale : LocaleData.constants().values()) {
      SHARED.put(
          locale,
          factory(
              Locale.class,
              "constant",
              STRING + STRING,
              locale.getLanguage(),
              locale.getCountry()));
    }
    SHARED.put(
        Collections.emptyIterator(),
        call(Collections.class, "emptyIterator", "()Ljava/util/Iterator;"));
    SHARED.put(
        Collections.reverseOrder(),
        call(Collections.class, "reverseOrder", "()Ljava/util/Comparator;"));
  }

  private Recipes() {}

  /** A constructor, a static method or, if the descriptor is not a method's, a static field. */
  record Recipe(String owner, String name, String descriptor, List<@Nullable Object> arguments) {}

  static Recipe construct(Class<?> type, String descriptor, @Nullable Object... arguments) {
    return call(type, "<init>", descriptor, arguments);
  }

  private static Recipe call(
      Class<?> type, String name, String descriptor, @Nullable Object... arguments) {
    return new Recipe(Type.getInternalName(type), name, descriptor, Arrays.asList(arguments));
  }

  /** A static method that returns its own class. */
  private static Recipe factory(Class<?> type, String name, String takes, Object... arguments) {
    return call(type, name, "(" + takes + ")" + Type.getDescriptor(type), arguments);
  }

  private static Recipe rebuild(String name, String takes, Object... arguments) {
    return new Recipe(REBUILD, name, "(" + takes + ")" + OBJECT, Arrays.asList(arguments));
  }

  private static Recipe field(Class<?> owner, String name, Class<?> type) {
    return call(owner, name, Type.getDescriptor(type));
  }

  /**
   * The recipe, or null if there is none.
   *
   * @param contents receives what is to be added to a collection or map afterwards
   */
  static @Nullable Recipe of(Object value, List<@Nullable Object> contents) {
    if (SHARED.containsKey(value)) {
      return SHARED.get(value);
    }
    if (value instanceof Enum<?> constant) {
      return field(constant.getDeclaringClass(), constant.name(), constant.getDeclaringClass());
    }
    if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
      Recipe view = view(value);
      Recipe empty = view == null ? container(value) : null;
      if (empty != null && value instanceof Map<?, ?> map) {
        inStableOrder(map).forEach(e -> Collections.addAll(contents, e.getKey(), e.getValue()));
      } else if (empty != null) {
        Collection<?> elements = (Collection<?>) value;
        contents.addAll(value.getClass() == HashSet.class ? stable(elements, e -> e) : elements);
      }
      return view == null ? empty : view;
    }
    Recipe recipe = plain(value);
    recipe = recipe == null ? textual(value) : recipe;
    return recipe == null ? temporal(value) : recipe;
  }

  static List<Map.Entry<?, ?>> inStableOrder(Map<?, ?> map) {
    List<Map.Entry<?, ?>> entries = List.copyOf(map.entrySet());
    return map instanceof LinkedHashMap<?, ?> || map instanceof TreeMap<?, ?>
        ? entries
        : stable(entries, Map.Entry::getKey);
  }

  /** Enums and classes hash by address, so that their order would differ from build to build. */
  private static <T> List<T> stable(Collection<T> items, Function<T, @Nullable Object> key) {
    Function<T, String> name =
        key.andThen(
            each ->
                each instanceof Enum<?> constant
                    ? constant.name()
                    : each instanceof Class<?> type ? type.getName() : "");
    return items.stream().sorted(Comparator.comparing(name)).toList();
  }

  private static @Nullable Recipe container(Object value) {
    Class<?> type = value.getClass();
    if (type == HashMap.class || type == HashSet.class) {
      Object map = type == HashSet.class ? read(value, HashSet.class, "map") : value;
      Object[] table = (Object[]) read(map, HashMap.class, "table");
      int threshold = (Integer) Objects.requireNonNull(read(map, HashMap.class, "threshold"));
      Object load = read(map, HashMap.class, "loadFactor");
      if (table == null) {
        return threshold == 0 ? construct(type, "()V") : construct(type, "(IF)V", threshold, load);
      }
      boolean due = ((Map<?, ?>) Objects.requireNonNull(map)).size() > threshold;
      return due || isCrowded(table) ? null : construct(type, "(IF)V", table.length, load);
    }
    if (type == ConcurrentHashMap.class) {
      Object[] table = (Object[]) read(value, type, "table");
      int size =
          table != null
              ? table.length
              : (Integer) Objects.requireNonNull(read(value, type, "sizeCtl"));
      return size == 0
          ? construct(type, "()V")
          : table != null && isCrowded(table) ? null : construct(type, "(IFI)V", size - 1, 1f, 1);
    }
    if (type == LinkedHashMap.class) {
      return construct(type, "(IFZ)V", 16, 0.75f, read(value, type, "accessOrder"));
    }
    if (type == TreeMap.class || type == TreeSet.class) {
      Object order =
          value instanceof TreeMap<?, ?> map ? map.comparator() : ((TreeSet<?>) value).comparator();
      return order == null
          ? construct(type, "()V")
          : construct(type, "(Ljava/util/Comparator;)V", order);
    }
    if (type == EnumMap.class) {
      return construct(type, "(Ljava/lang/Class;)V", read(value, type, "keyType"));
    }
    if (value instanceof EnumSet<?>) {
      Object element = Objects.requireNonNull(read(value, EnumSet.class, "elementType"));
      return factory(EnumSet.class, "noneOf", "Ljava/lang/Class;", element);
    }
    boolean plain =
        Set.of(
                ArrayList.class,
                LinkedList.class,
                ArrayDeque.class,
                LinkedHashSet.class,
                IdentityHashMap.class,
                java.util.WeakHashMap.class,
                java.util.Vector.class,
                java.util.Stack.class)
            .contains(type);
    return plain ? construct(type, "()V") : null;
  }

  /** Whether a bucket is a tree, whose order depends on more than its entries. */
  private static boolean isCrowded(@Nullable Object[] table) {
    return Arrays.stream(table)
        .anyMatch(first -> first != null && first.getClass().getSimpleName().startsWith("Tree"));
  }

  private static @Nullable Recipe view(Object value) {
    String name = value.getClass().getName();
    if (name.equals("java.util.Arrays$ArrayList")) {
      Object array = read(value, value.getClass(), "a");
      return call(Arrays.class, "asList", "([" + OBJECT + ")Ljava/util/List;", array);
    }
    String kind = value instanceof List<?> ? "List" : value instanceof Set<?> ? "Set" : "Map";
    String descriptor = "(Ljava/util/" + kind + ";)Ljava/util/" + kind + ";";
    if (name.matches("java.util.Collections\\$(Unmodifiable|Synchronized)(RandomAccess)?" + kind)) {
      Class<?> wrapper = value.getClass();
      while (wrapper.getSuperclass() != Object.class) {
        wrapper = wrapper.getSuperclass();
      }
      String method = (name.contains("Unmodifiable") ? "unmodifiable" : "synchronized") + kind;
      Object inner = read(value, wrapper, kind.equals("Map") ? "m" : "c");
      return call(Collections.class, method, descriptor, inner);
    }
    if (name.matches("java.util.(ImmutableCollections\\$.*|Collections\\$Singleton.*)")) {
      Object copy = immutable(value);
      if (copy != null && refusesNull(value)) {
        return new Recipe(
            Classlib.ROOT + "util/Views", "immutable", "(" + OBJECT + ")" + OBJECT, List.of(copy));
      }
      return copy == null ? null : call(Collections.class, "unmodifiable" + kind, descriptor, copy);
    }
    return null;
  }

  /** Of the immutable lists, only those that a stream made take null. */
  private static boolean refusesNull(Object value) {
    Class<?> type = value.getClass();
    return !type.getSimpleName().startsWith("Singleton")
        && !(type.getSimpleName().equals("ListN")
            && Boolean.TRUE.equals(read(value, type, "allowNulls")));
  }

  /** The JDK shuffles its immutable sets and maps anew in each run, so they are sorted. */
  private static @Nullable Object immutable(Object value) {
    if (value instanceof List<?> list) {
      return new ArrayList<>(list);
    }
    Collection<?> keys = value instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) value;
    if (!keys.stream().allMatch(key -> key instanceof String || ImageCode.isBoxed(key))) {
      return null;
    }
    List<?> sorted = keys.stream().sorted(Comparator.comparing(String::valueOf)).toList();
    if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
      sorted.forEach(key -> copy.put(key, map.get(key)));
      return copy;
    }
    return new LinkedHashSet<>(sorted);
  }

  private static @Nullable Recipe plain(Object value) {
    Class<?> type = value.getClass();
    if (type == Object.class) {
      return construct(type, "()V");
    } else if (value instanceof BigInteger number) {
      return construct(type, "(" + STRING + ")V", number.toString());
    } else if (value instanceof BigDecimal number) {
      return rebuild("decimal", STRING + "I", number.unscaledValue().toString(), number.scale());
    } else if (value instanceof MathContext context) {
      return construct(
          type, "(ILjava/math/RoundingMode;)V", context.getPrecision(), context.getRoundingMode());
    } else if (value instanceof AtomicInteger number) {
      return construct(type, "(I)V", number.get());
    } else if (value instanceof AtomicLong number) {
      return construct(type, "(J)V", number.get());
    } else if (value instanceof AtomicBoolean truth) {
      return construct(type, "(Z)V", truth.get());
    } else if (value instanceof AtomicReference<?> reference) {
      return construct(type, "(" + OBJECT + ")V", reference.get());
    } else if (type == SoftReference.class) {
      return construct(type, "(" + OBJECT + ")V", ((Reference<?>) value).get());
    } else if (value instanceof BitSet bits) {
      return factory(BitSet.class, "valueOf", "[J", (Object) bits.toLongArray());
    }
    return null;
  }

  private static @Nullable Recipe textual(Object value) {
    if (value instanceof StringBuilder || value instanceof StringBuffer) {
      return construct(value.getClass(), "(" + STRING + ")V", value.toString());
    } else if (value instanceof Locale locale) {
      return construct(
          Locale.class,
          "(" + STRING.repeat(3) + ")V",
          locale.getLanguage(),
          locale.getCountry(),
          locale.getVariant());
    } else if (value instanceof Pattern pattern) {
      return factory(Pattern.class, "compile", STRING + "I", pattern.pattern(), flags(pattern));
    } else if (value instanceof MessageDigest digest && isUnused(digest)) {
      return factory(MessageDigest.class, "getInstance", STRING, digest.getAlgorithm());
    } else if (value instanceof SimpleDateFormat format) {
      SimpleDateFormat copy = new SimpleDateFormat(format.toPattern());
      copy.setTimeZone(format.getTimeZone());
      copy.setLenient(format.isLenient());
      long centuries = copy.get2DigitYearStart().getTime() - format.get2DigitYearStart().getTime();
      if (copy.equals(format) && Duration.ofMillis(Math.abs(centuries)).toDays() == 0) {
        return rebuild(
            "dateFormat",
            STRING + "Ljava/util/TimeZone;Z",
            format.toPattern(),
            format.getTimeZone(),
            format.isLenient());
      }
    } else if (value instanceof DecimalFormat format) {
      // The empty pattern allows two billion decimals, which toPattern would write out.
      String pattern = format.getMaximumFractionDigits() > 1000 ? "" : format.toPattern();
      return format.equals(new DecimalFormat(pattern))
          ? construct(DecimalFormat.class, "(" + STRING + ")V", pattern)
          : null;
    }
    return null;
  }

  /** The flags that it was compiled with; {@code flags()} adds those that the text sets. */
  static int flags(Pattern pattern) {
    return (Integer) Objects.requireNonNull(read(pattern, Pattern.class, "flags"));
  }

  private static boolean isUnused(MessageDigest digest) {
    try {
      byte[] empty = MessageDigest.getInstance(digest.getAlgorithm()).digest();
      return Arrays.equals(((MessageDigest) digest.clone()).digest(), empty);
    } catch (NoSuchAlgorithmException | CloneNotSupportedException e) {
      return false;
    }
  }

  private static @Nullable Recipe temporal(Object value) {
    if (value.equals(TimeZone.getDefault())) {
      return factory(TimeZone.class, "getDefault", "");
    } else if (value instanceof TimeZone zone && zone.equals(TimeZone.getTimeZone(zone.getID()))) {
      return factory(TimeZone.class, "getTimeZone", STRING, zone.getID());
    } else if (value instanceof ZoneOffset offset) {
      return factory(ZoneOffset.class, "ofTotalSeconds", "I", offset.getTotalSeconds());
    } else if (value.equals(ZoneId.systemDefault())) {
      return factory(ZoneId.class, "systemDefault", "");
    } else if (value instanceof ZoneId zone) {
      return factory(ZoneId.class, "of", STRING, zone.getId());
    } else if (value instanceof LocalDate date) {
      return factory(LocalDate.class, "ofEpochDay", "J", date.toEpochDay());
    } else if (value instanceof LocalTime time) {
      return factory(LocalTime.class, "ofNanoOfDay", "J", time.toNanoOfDay());
    } else if (value instanceof LocalDateTime time) {
      String takes = "Ljava/time/LocalDate;Ljava/time/LocalTime;";
      return factory(LocalDateTime.class, "of", takes, time.toLocalDate(), time.toLocalTime());
    } else if (value instanceof Instant instant) {
      return factory(
          Instant.class, "ofEpochSecond", "JJ", instant.getEpochSecond(), (long) instant.getNano());
    } else if (value instanceof ZonedDateTime time) {
      String takes = "Ljava/time/Instant;Ljava/time/ZoneId;";
      return factory(ZonedDateTime.class, "ofInstant", takes, time.toInstant(), time.getZone());
    } else if (value instanceof java.sql.Timestamp time) {
      return time.getNanos() % 1_000_000 == 0
          ? construct(time.getClass(), "(J)V", time.getTime())
          : null;
    } else if (value instanceof java.util.Date date) {
      return construct(date.getClass(), "(J)V", date.getTime());
    }
    return null;
  }

  private static @Nullable Object read(@Nullable Object holder, Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.trySetAccessible();
      return field.get(holder);
    } catch (ReflectiveOperationException e) {
      throw Obstacle.fatal("this JDK's " + owner.getName() + " cannot be read: " + e);
    }
  }
}
