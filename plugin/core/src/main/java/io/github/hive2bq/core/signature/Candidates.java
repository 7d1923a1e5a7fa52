package io.github.hive2bq.core.signature;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveTypeParser;
import io.github.hive2bq.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The argument types that are probed, in order of preference. */
final class Candidates {
  static final List<HiveType> SCALARS = types("string bigint double");

  /** What a function is given if it takes anything. */
  static final List<HiveType> DEFAULT =
      types(
          """
          string bigint double array<string> array<bigint> array<double>
          map<string,string> map<string,bigint> map<string,double>
          """);

  /** What BigQuery also has, for a function that is particular about its argument. */
  static final List<HiveType> SPECIAL = types("boolean date timestamp binary");

  /** What an {@code Object} parameter is given if no scalar suits it. */
  static final List<HiveType> COLLECTIONS =
      types(
          "array<string> array<bigint> array<double> map<string,string> struct<a:string,b:bigint>");

  /** What is used only where nothing above will do. */
  private static final List<HiveType> FALLBACK =
      types(
          """
          int decimal(38,9) float smallint tinyint varchar(65535)
          array<int> array<float> array<boolean> array<binary>
          map<string,int> map<string,float> map<bigint,bigint> map<bigint,double> map<int,int>
          array<array<string>> array<array<double>> array<map<string,string>>
          map<string,array<string>> struct<a:string,b:bigint> array<struct<a:string,b:bigint>>
          """);

  private static final List<HiveType> ALL =
      Stream.of(DEFAULT, SPECIAL, FALLBACK).flatMap(List::stream).toList();

  /** The columns of the default and special types. */
  static final List<Parameter> PREFERRED =
      Stream.concat(DEFAULT.stream(), SPECIAL.stream()).map(Candidates::column).toList();

  /** What queries can write as literals. */
  static final List<Parameter> CONSTANTS =
      types("string bigint double boolean int float array<string> array<double>").stream()
          .map(Candidates::constant)
          .toList();

  /** Every column, then the constants. */
  static final List<Parameter> EVERY =
      Stream.concat(ALL.stream().map(Candidates::column), CONSTANTS.stream()).toList();

  private static final List<Parameter> SETTINGS =
      types("bigint int boolean").stream().map(Candidates::constant).toList();

  private Candidates() {}

  static Parameter column(HiveType type) {
    return Parameter.column("", type);
  }

  static Parameter constant(HiveType type) {
    return new Parameter("", type, Parameter.Supplied.CONSTANT);
  }

  /**
   * What a class may really want where it accepts the parameter and takes no notice of its value.
   */
  static List<Parameter> insteadOf(Parameter parameter) {
    List<Parameter> others = new ArrayList<>();
    if (parameter.type() == HiveType.Primitive.STRING) {
      others.add(new Parameter("", HiveType.Primitive.BIGINT, parameter.passing()));
    }
    if (parameter.passing() == Parameter.Supplied.COLUMN) {
      others.add(constant(parameter.type()));
      others.addAll(SETTINGS);
    }
    return others;
  }

  static int rank(HiveType type) {
    int index = ALL.indexOf(type);
    return index < 0 ? ALL.size() : index;
  }

  static boolean isFallback(HiveType type) {
    return rank(type) >= DEFAULT.size() + SPECIAL.size();
  }

  /** The type of what an array or map holds; any other type itself. */
  static HiveType leaf(HiveType type) {
    if (type instanceof HiveType.ArrayOf array) {
      return leaf(array.element());
    }
    return type instanceof HiveType.MapOf map ? leaf(map.value()) : type;
  }

  static HiveType withLeaf(HiveType type, HiveType leaf) {
    if (type instanceof HiveType.ArrayOf array) {
      return new HiveType.ArrayOf(withLeaf(array.element(), leaf));
    }
    return type instanceof HiveType.MapOf map
        ? new HiveType.MapOf(map.key(), withLeaf(map.value(), leaf))
        : leaf;
  }

  private static List<HiveType> types(String names) {
    return Stream.of(names.strip().split("\\s+")).map(HiveTypeParser::parse).toList();
  }
}
