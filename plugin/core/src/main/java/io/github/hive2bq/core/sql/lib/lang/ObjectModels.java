package io.github.hive2bq.core.sql.lib.lang;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Code;
import io.github.hive2bq.core.sql.eval.Conditions;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Merge;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Texts;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Objects, classes, enums, exceptions, and the JDK's classes whose own bytecode will do. */
public final class ObjectModels {
  private static final Slot CAUSE = Slot.named("cause");

  private ObjectModels() {}

  public static void addTo(Table table) {
    table
        .of(Object.class)
        .action("<init>", call -> {})
        .model("getClass", call -> call.state().world().of(call.owner()))
        .value("equals", call -> Conditions.identical(call.arg(0), call.arg(1), call.machine()))
        .model(
            "clone",
            call ->
                call.owner().isArray()
                    ? call.state().allocate(call.owner(), call.content(0))
                    : call.inline());
    table
        .of(Class.class)
        .immutable()
        .pure(
            "get(Name|SimpleName|CanonicalName|TypeName|ComponentType|Superclass)|is[A-Z].*|toString|equals")
        .value("desiredAssertionStatus", call -> Expr.FALSE)
        .value(
            "isInstance",
            call -> call.machine().isInstance(call.arg(1), (Class<?>) call.constant(0)))
        .model("cast", call -> call.machine().cast(call.arg(1), (Class<?>) call.constant(0)));
    table
        .of(Enum.class)
        .immutable()
        .pure("name|ordinal|toString|getDeclaringClass|valueOf")
        .inline("equals|compareTo")
        .model("valueOf(Class,String)", ObjectModels::enumByName);
    table.of(TimeUnit.class).inline(".*");
    table
        .of(Locale.class)
        .immutable()
        .pure("(?!getDefault|setDefault|getDisplay).*")
        .model("getDefault", call -> call.state().world().of(call.machine().cluster().locale()));
    table
        .of(Charset.class)
        .immutable()
        .pure("forName|name|toString|equals")
        .model(
            "defaultCharset",
            call -> call.state().world().of(Charset.forName(call.machine().cluster().charset())));
    table
        .of(Method.class)
        .immutable()
        .pure("getName|getReturnType|getGenericParameterTypes|toString");
    table
        .of(
            Objects.class,
            Optional.class,
            OptionalInt.class,
            OptionalLong.class,
            OptionalDouble.class,
            Number.class,
            Record.class,
            Function.class,
            BiFunction.class,
            Predicate.class,
            BiPredicate.class,
            Consumer.class,
            UnaryOperator.class,
            BinaryOperator.class)
        .inline("(?!toString|hashCode|stream).*");
    table.of(Objects.class).inline(".*").model("equals", ObjectModels::equal);
    table.of(ThreadLocal.class).model("get", ObjectModels::threadLocal);
    addThrowables(table);
  }

  /** Its bytecode asks first whether the two are the same object, which SQL cannot tell. */
  private static Val equal(Call call) {
    return call.arg(0) instanceof Val.Boxed a
            && call.arg(1) instanceof Val.Boxed b
            && a.type() == b.type()
            && a.expr().type() != Expr.FLOAT64
        ? Val.ofBoolean(Comparisons.same(a.expr(), b.expr()))
        : call.inline();
  }

  /** A thread's own object, which functions use as scratch space. */
  private static Val threadLocal(Call call) {
    if (!(call.self().real() instanceof ThreadLocal<?> local)) {
      throw GiveUp.noModel(call.toString());
    }
    return call.state()
        .world()
        .of(call.machine().real().run(() -> Optional.ofNullable(local.get())).orElse(null));
  }

  private static Val enumByName(Call call) {
    Expr name = call.expr(1);
    List<Expr> tests = new ArrayList<>();
    Val found = null;
    for (Object constant : ((Class<?>) call.constant(0)).getEnumConstants()) {
      Expr test = Comparisons.eq(name, Texts.java(((Enum<?>) constant).name()));
      Val value = call.state().world().of(constant);
      found = found == null ? value : Merge.values(test, value, call.state(), found, call.state());
      tests.add(test);
    }
    call.machine().raiseIf(Logic.not(Logic.or(tests)), IllegalArgumentException.class);
    return Objects.requireNonNull(found);
  }

  private static void addThrowables(Table table) {
    table
        .of(Throwable.class)
        .action("<init>", ObjectModels::describe)
        .action("printStackTrace() addSuppressed fillInStackTrace setStackTrace", call -> {})
        .action("initCause", call -> call.state().write(call.self(), CAUSE, call.arg(1)))
        .model("getCause", call -> call.state().read(call.self(), CAUSE))
        .model("getMessage getLocalizedMessage", ObjectModels::message);
  }

  private static void describe(Call call) {
    List<Class<?>> types = call.parameterTypes();
    call.state().write(call.self(), CAUSE, Val.NULL);
    for (int i = 1; i < types.size(); i++) {
      if (Throwable.class.isAssignableFrom(types.get(i))) {
        call.state().write(call.self(), CAUSE, call.arguments().get(i));
      } else if (i == 1 && types.get(i) == String.class) {
        call.state().write(call.self(), Machine.MESSAGE, call.arguments().get(i));
      }
    }
  }

  /** The text of the JDK's own messages differs by version, so only a given one is known. */
  private static Val message(Call call) {
    Val given = call.state().peek(call.self(), Machine.MESSAGE);
    Code code = Classes.resolve(call.owner(), "getMessage", call.descriptor());
    return given != Val.NONE && code != null && code.owner() == Throwable.class
        ? given
        : Val.ofString(
            Logic.choose(
                call.unknown(Expr.BOOL), Expr.nullOf(Expr.STRING), call.unknown(Expr.STRING)));
  }
}
