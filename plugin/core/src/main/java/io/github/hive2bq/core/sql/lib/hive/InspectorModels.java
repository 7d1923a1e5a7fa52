package io.github.hive2bq.core.sql.lib.hive;

import io.github.hive2bq.core.sql.eval.Boxes;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.util.Elements;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Inspectors and types, which are known at build time, and the converters between them. */
public final class InspectorModels {
  public static final String PACKAGE = "org.apache.hadoop.hive.serde2.objectinspector.";
  public static final String INSPECTOR =
      "Lorg/apache/hadoop/hive/serde2/objectinspector/ObjectInspector;";
  private static final String TYPES = "org.apache.hadoop.hive.serde2.typeinfo.";
  private static final String CONVERTERS = PACKAGE + "ObjectInspectorConverters";
  private static final String CONVERT = "(Ljava/lang/Object;)Ljava/lang/Object;";

  private InspectorModels() {}

  public static void addTo(Table table) {
    table
        .of(PACKAGE + "ObjectInspector")
        .immutable()
        .pure(
            "get(Category|TypeName|PrimitiveCategory|TypeInfo|StructFieldRef|AllStructFieldRefs|\\w+ObjectInspector|PrimitiveWritableClass|JavaPrimitiveClass)|preferWritable|toString");
    table.of(PACKAGE + "StructField").immutable().pure("getField.*|toString");
    table
        .of(
            TYPES + "TypeInfo",
            PACKAGE + "primitive.PrimitiveObjectInspectorUtils$PrimitiveTypeEntry")
        .immutable()
        .pure("(?!set|<init>).*");
    table.of(TYPES + "TypeInfoFactory", TYPES + "TypeInfoUtils").pure(".*");
    table
        .of(
            PACKAGE + "ObjectInspectorFactory",
            PACKAGE + "primitive.PrimitiveObjectInspectorFactory")
        .pure("(?!.*Constant).*");
    table
        .of(PACKAGE + "primitive.PrimitiveObjectInspectorUtils")
        .pure("getTypeEntry.*|getPrimitiveGrouping|isPrimitive.*");
    table
        .of(PACKAGE + "ObjectInspectorUtils")
        .pure(
            "get(Standard|Writable)ObjectInspector|compare(Types|Supported)|getObjectInspectorName|hasAllFieldsSettable");
    table.of(CONVERTERS).pure("getConvertedOI");
    table
        .of(PACKAGE + "StandardListObjectInspector")
        .model(
            "resize",
            call -> {
              Val list = call.machine().cast(call.arg(1), List.class);
              Val elements =
                  call.state().allocate(Object[].class, Elements.of(call.machine(), list));
              Val resized =
                  call.machine()
                      .callStatic(
                          Arrays.class,
                          "copyOf",
                          "([Ljava/lang/Object;I)[Ljava/lang/Object;",
                          elements,
                          call.arg(2));
              call.machine().write(list, Slot.CONTENT, call.machine().read(resized, Slot.CONTENT));
              return list;
            });
    table
        .of("org.apache.hadoop.hive.ql.exec.FunctionRegistry")
        .pure(
            "getCommon.*|getTypeInfoForPrimitiveCategory|implicitConvertible|is(Exact)?NumericType|getPrimitiveCommonCategory")
        .model(
            "invoke",
            call ->
                invoke(call.machine(), (Method) call.constant(0), call.arg(1), call.content(2)));
    table
        .of("org.apache.hadoop.util.ReflectionUtils")
        .model("newInstance", call -> call.machine().construct((Class<?>) call.constant(0), "()V"));
    table
        .of(Field.class)
        .immutable()
        .model(
            "get",
            call -> {
              Field field = (Field) call.constant(0);
              return Boxes.box(
                  call.machine()
                      .read(
                          call.machine().cast(call.arg(1), field.getDeclaringClass()),
                          Slot.of(field)),
                  field.getType());
            });
    addConverters(table);
  }

  private static void addConverters(Table table) {
    table
        .of(CONVERTERS + "$ListConverter")
        .model(
            "convert",
            call ->
                unlessNull(
                    call,
                    () -> {
                      Val list =
                          call.machine()
                              .call(
                                  "getList",
                                  "(Ljava/lang/Object;)Ljava/util/List;",
                                  field(call, "inputOI"),
                                  call.arg(1));
                      return refill(
                          call,
                          call.machine()
                              .mapEach(
                                  Elements.of(call.machine(), list),
                                  each -> convert(call, "Element", each)));
                    }));
    table
        .of(CONVERTERS + "$MapConverter")
        .model(
            "convert",
            call ->
                unlessNull(
                    call,
                    () -> {
                      Val map =
                          call.machine()
                              .call(
                                  "getMap",
                                  "(Ljava/lang/Object;)Ljava/util/Map;",
                                  field(call, "inputOI"),
                                  call.arg(1));
                      Val pairs =
                          call.machine()
                              .mapEach(
                                  Elements.of(call.machine(), map),
                                  pair ->
                                      Contents.of(
                                          convert(call, "Key", Elements.key(pair)),
                                          convert(call, "Value", Elements.value(pair))));
                      return refill(call, Contents.seq(pairs, call.state()));
                    }));
    table
        .of(PACKAGE + "primitive.PrimitiveObjectInspectorConverter$TextConverter")
        .model("convert", InspectorModels::toText);
  }

  /** A call by reflection, whose exceptions nothing may catch, as they come wrapped. */
  public static Val invoke(Machine machine, Method method, Val receiver, Val arguments) {
    if (machine.catchesAnything() || !(arguments instanceof Val.Items items)) {
      throw GiveUp.noModel("this call by reflection");
    }
    boolean shared = Modifier.isStatic(method.getModifiers());
    List<Val> all = new ArrayList<>(shared ? List.of() : List.of(receiver));
    for (int i = 0; i < method.getParameterCount(); i++) {
      all.add(
          Boxes.adapt(machine, items.items().get(i), Object.class, method.getParameterTypes()[i]));
    }
    int opcode = shared ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    return Boxes.box(
        machine
            .calls()
            .invoke(
                opcode,
                method.getDeclaringClass(),
                method.getName(),
                Type.getMethodDescriptor(method),
                all),
        method.getReturnType());
  }

  /** A value converted by a converter of its own. */
  public static Val convert(Machine machine, Val converter, Val value) {
    return machine.call("convert", CONVERT, converter, value);
  }

  private static Val convert(Call call, String part, Val value) {
    Machine machine = call.machine();
    Val converter =
        machine.callStatic(
            machine.load(CONVERTERS),
            "getConverter",
            "(" + INSPECTOR + INSPECTOR + ")L" + CONVERTERS.replace('.', '/') + "$Converter;",
            field(call, "input" + part + "OI"),
            field(call, "output" + part + "OI"));
    return convert(machine, converter, value);
  }

  private static Val field(Call call, String name) {
    return call.machine().read(call.self(), Slot.of(call.owner(), name));
  }

  private static Val unlessNull(Call call, Supplier<Val> code) {
    return call.machine().branch(Val.isNull(call.arg(1)), () -> Val.NULL, code);
  }

  /** A converter gives the same collection each time. */
  private static Val refill(Call call, Val content) {
    Val output = field(call, "output");
    call.machine().write(output, Slot.CONTENT, content);
    return output;
  }

  /** Hive prints integers byte by byte. */
  private static Val toText(Call call) {
    Machine machine = call.machine();
    Val inspector = field(call, "inputOI");
    String type =
        Texts.asJava(Val.expr(machine.call("getTypeName", "()Ljava/lang/String;", inspector)));
    if (type == null || !type.endsWith("int")) {
      return call.inline();
    }
    return unlessNull(
        call,
        () -> {
          Val text = field(call, "t");
          machine.call(
              "set",
              "(Ljava/lang/String;)V",
              text,
              Val.ofString(
                  machine.string(
                      machine.call("getPrimitiveJavaObject", CONVERT, inspector, call.arg(1)))));
          return text;
        });
  }
}
