package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.classlib.js.Image;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Makes a GenericUDF, a GenericUDTF or a GenericUDAFEvaluator that is not yet initialised. */
abstract class Source {
  abstract Object make(ObjectInspector[] inspectors) throws Exception;

  /** Runs the class's constructor in JavaScript. */
  static final class Constructed extends Source {
    private final Class<?> type;

    Constructed(Class<?> type) {
      this.type = type;
    }

    @Override
    Object make(ObjectInspector[] inspectors) throws Exception {
      Object object = Image.construct(type);
      if (object instanceof GenericUDAFResolver2 resolver) {
        return resolver.getEvaluator(new Parameters(inspectors));
      }
      return object instanceof GenericUDAFResolver resolver
          ? resolver.getEvaluator(new Parameters(inspectors).getParameters())
          : object;
    }
  }

  /** A plain call. Hive's own class for this has another constructor in each version. */
  private static final class Parameters implements GenericUDAFParameterInfo {
    private final ObjectInspector[] inspectors;

    Parameters(ObjectInspector[] inspectors) {
      this.inspectors = inspectors;
    }

    @Override
    @SuppressWarnings("deprecation")
    public TypeInfo[] getParameters() {
      return describe(new TypeInfo[inspectors.length], 0);
    }

    /** With no loop, the build can tell which type stands where. */
    private TypeInfo[] describe(TypeInfo[] types, int at) {
      if (at < types.length) {
        types[at] = TypeInfoUtils.getTypeInfoFromObjectInspector(inspectors[at]);
        describe(types, at + 1);
      }
      return types;
    }

    @Override
    public ObjectInspector[] getParameterObjectInspectors() {
      return inspectors;
    }

    @Override
    public boolean isDistinct() {
      return false;
    }

    @Override
    public boolean isWindowing() {
      return false;
    }

    @Override
    public boolean isAllColumns() {
      return false;
    }

    /** Hive 4 asks this too. */
    @SuppressWarnings("UnusedMethod")
    public boolean respectNulls() {
      return false;
    }
  }
}
