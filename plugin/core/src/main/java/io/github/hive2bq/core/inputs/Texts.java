package io.github.hive2bq.core.inputs;

import java.util.List;

/** The strings that inputs start from. */
final class Texts {
  /** The characters on both sides of the surrogates, and the first and last that need a pair. */
  static final String RANGE_ENDS = "\uD7FF\uE000\uFFFF\uD800\uDC00\uDBFF\uDFFFa";

  /** Strings on which Java, GoogleSQL and JavaScript tend to part ways. */
  static final List<String> HARD =
      List.of(
          "",
          " ",
          "a",
          "  padded  ",
          "\uD83D\uDE00",
          "a\uD83D\uDE00b\uD835\uDC9C",
          "\u00A0nbsp\u00A0",
          "\u0001ctl\u001F",
          "stra\u00DFe",
          "\u0130stanbul \u0131I",
          "\u039F\u0394\u039F\u03A3",
          "e\u0301 \u00E9lan",
          "\u4E2D\u6587",
          "\uFF5E",
          "\u007F\u0080\u07FF\u0800\uD7FF\uE000\uFFFF",
          RANGE_ENDS,
          "\uD801\uDC00\uD801\uDC28",
          "\u01C5\uFB01",
          "tab\there",
          "line\nbreak\n",
          "cr\r\nlf",
          "\u000Bvt\f",
          "\u2003em\u3000",
          "\u0085\u2028",
          "nul\0",
          "a,b,,",
          ",a,,b",
          "a.b|c",
          ".",
          "|",
          ",",
          "\\",
          "$1",
          "\\d+",
          "[",
          "*",
          "%_",
          "it's \"quoted\"",
          "null",
          "NULL",
          "\\N",
          "0",
          "-0",
          "+7",
          "007",
          "\u00011\u001F",
          " 1 ",
          "1.0",
          "\u00A01",
          ".5",
          "1e3",
          "1d",
          "0x1F",
          "\u0661\u0662",
          "NaN",
          "-Infinity",
          "2147483647",
          "2147483648",
          "-2147483648",
          "9007199254740993",
          "-9223372036854775808",
          "9223372036854775808",
          "2024-02-29",
          "2023-02-29",
          "2021-04-31",
          "2021-06-15 24:00:00",
          "2021-06-15 23:59:60",
          "2021-03-14 02:30:00",
          "2021-11-07 01:30:00",
          "1582-10-10",
          "2020-13-32",
          "__proto__",
          "A".repeat(24),
          "ab".repeat(150));

  /** Strings of the shapes that tables hold. */
  static final List<String> ORDINARY =
      List.of(
          "hello",
          "12",
          "Hello World",
          "2020-01-31",
          "2021-06-15 13:45:59",
          "20200131",
          "a,b,c",
          "3.25",
          "-5",
          "true",
          "https://user@www.example.com:8080/a/b.html?q=1&lang=en#top",
          "http://example.org/",
          "ada.king@example.com",
          "192.0.2.17",
          "2001:db8::1",
          "{\"a\":1,\"b\":\"x\",\"c\":[1,2.5,null],\"d\":{\"e\":true}}",
          "[\"a\",\"b\"]",
          "[1,2,3]",
          "{\"k\":\"v\",\"l\":\"w\"}",
          "{\"k\":1,\"l\":2}",
          "[1,null,\"a\"]",
          "{\"k\":null,\"l\":2}",
          "{}",
          "[]",
          "$.a",
          "<a id=\"1\"><b>x</b><b>2</b></a>",
          "a/b",
          "aGVsbG8gd29ybGQ=",
          // A record as DataOutput writes one: a count of 1, a size of 8, and a byte.
          "AAAAAQAAAAgq",
          "cafe01",
          "yyyy-MM-dd",
          "yyyyMMdd",
          "UTC",
          "America/New_York",
          "UTF-8",
          "2020-01-31T13:45:59Z",
          "2020-01-31 13:45:59.123",
          "01/31/2020",
          "13:45:59",
          "1580478359",
          "1580478359123",
          "k1=v1&k2=v2",
          "k1:1,k2:2",
          "1,2,3",
          "a%20b+c",
          "the quick brown fox",
          "snake_case_name",
          "camelCaseName",
          "ABC",
          "US",
          "123e4567-e89b-12d3-a456-426614174000",
          "+1 (555) 010-0199",
          "4111111111111111",
          "/usr/share/file.tar.gz",
          "%s and %d",
          "192.0.2.0/24",
          "Mozilla/5.0 (X11; Linux x86_64) Firefox/115.0",
          "www.example.com",
          "POLYGON ((0 0, 0 20, 20 20, 20 0, 0 0))",
          "false");

  static final List<String> WORDS =
      List.of(
          "a",
          "b",
          "c",
          "ab",
          "foo",
          "Bar",
          "BAZ",
          "x1",
          "1",
          "2",
          "42",
          "-3",
          "0.5",
          "the",
          "\u00E9t\u00E9",
          "");

  static final List<String> SEPARATORS =
      List.of(",", " ", "|", ";", ":", "-", ".", "/", "_", "\t", "=", "&", ", ");

  /** Single characters that are awkward somewhere. */
  static final List<String> CHARACTERS =
      " \t\n\r\u000B\u0001\u007F\u00A0\u2003\u0085\u00DF\u0130\u0131\u03A3\u00E9\u00C9\u0301\u4E2D\u0663\uFF5E\uD83D\uDE00\uD801\uDC00,.;:|-+_/\\$*?()[]{}^\"'%&=#@<>09azAZ"
          .codePoints()
          .mapToObj(Character::toString)
          .toList();

  private Texts() {}
}
