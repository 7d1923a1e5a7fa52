package io.github.hive2bq.core.js.probe;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Base64;
import java.util.Collections;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.UUID;
import java.util.zip.CRC32;
import org.apache.hadoop.io.Text;

/** Strings, characters, builders, charsets, Base64, digests and Hadoop's Text. */
public final class Strings extends Probe {
  @Override
  protected void run() {
    String s = random.nextInt(9) == 0 ? text() + "\uD83D" + text() : text();
    String t = random.nextBoolean() ? join(1, "a", "É", ",", "😀", "SS") : text();
    int i = small();
    int j = small();
    on(s, t, i, j);
    see("substring", () -> s.substring(i, j));
    see(
        "search",
        () ->
            new Object[] {
              s.indexOf(t, i),
              s.lastIndexOf(t, i),
              s.indexOf('a', i),
              s.lastIndexOf(0x1F600),
              s.contains(t)
            });
    see(
        "ends",
        () ->
            new Object[] {
              s.startsWith(t, i),
              s.endsWith(t),
              s.regionMatches(true, i, t, 0, j),
              s.regionMatches(i, t, 0, j)
            });
    see(
        "compare",
        () ->
            new Object[] {
              s.compareTo(t),
              s.compareToIgnoreCase(t),
              s.equalsIgnoreCase(s.toUpperCase()),
              s.hashCode()
            });
    see("case", () -> new Object[] {s.toLowerCase(), s.toUpperCase(Locale.ROOT)});
    see(
        "blanks",
        () ->
            new Object[] {
              s.trim(), s.strip(), s.isBlank(), s.replace(t, "$&"), s.repeat(Math.abs(i))
            });
    see(
        "points",
        () ->
            new Object[] {
              s.codePointAt(i),
              s.codePointCount(0, i),
              s.codePoints().sum(),
              s.offsetByCodePoints(0, i)
            });
    see("join", () -> String.join(t, s, null, "x") + new StringJoiner(t, "[", "]").add(s).add("y"));
    see(
        "builder",
        () -> new StringBuilder(s).insert(i, t).reverse().append(1.5f).append((Object) null));
    see("edit", () -> new StringBuffer(s).replace(i, j, t).deleteCharAt(0).delete(1, 99));
    see("tokens", () -> Collections.list(new StringTokenizer(s, t, i > 3)));
    see(
        "url",
        () ->
            new Object[] {
              URLEncoder.encode(s, "UTF-8"),
              URLDecoder.decode(URLEncoder.encode(t, "UTF-8"), "utf8")
            });
    see("text", () -> texts(s, t, i));
    for (Charset charset :
        new Charset[] {
          StandardCharsets.UTF_8,
          StandardCharsets.ISO_8859_1,
          StandardCharsets.US_ASCII,
          StandardCharsets.UTF_16,
          Charset.forName("utf-16le")
        }) {
      byte[] bytes = s.getBytes(charset);
      see(charset.name(), () -> bytes);
      if (bytes.length > 0) {
        bytes[random.nextInt(bytes.length)] =
            (byte) (int) pick(0xED, 0xE0, 0xF4, 0xA0, 0xC0, 0x41, 0xD8, 0xDC);
      }
      see("damaged", () -> new Object[] {bytes, new String(bytes, charset)});
    }
    bytes(new byte[random.nextInt(random.nextBoolean() ? 6 : 270)]);
    characters(random.nextInt(pick(0x100, 0x600, 0x3000, 0x20000)));
    normalForms();
    String escaped = join(5, "%", "%C3", "%A9", "%4", "1", "+", "é", "%zz", "%-1");
    on(escaped);
    see("decode", () -> URLDecoder.decode(escaped, "UTF-8"));
    String encoded = join(5, "QQ", "Q", "=", "==", "-_", "+/", "\n", "QUJD");
    on(encoded);
    see("base64", () -> Base64.getDecoder().decode(encoded));
    see("url64", () -> Base64.getUrlDecoder().decode(encoded));
    see("mime64", () -> Base64.getMimeDecoder().decode(encoded));
  }

  private void normalForms() {
    String marked =
        join(
            6,
            "a",
            "é",
            "ậ",
            "\u0323",
            "\u0302",
            "\u0301",
            "\u0345",
            "ﬁ",
            "한",
            "\u1112",
            "\u1161",
            "\u11AB",
            "Å",
            "\u212B",
            "\u0344",
            "ｶ",
            "ﾞ",
            "\u0B47",
            "\u0B3E",
            "\u0958",
            Character.toString(random.nextInt(pick(0x400, 0x2400, 0x3400, 0x12000, 0x30000))));
    on(marked);
    for (Normalizer.Form form : Normalizer.Form.values()) {
      see(
          form.name(),
          () ->
              new Object[] {
                Normalizer.normalize(marked, form), Normalizer.isNormalized(marked, form)
              });
    }
  }

  private static Object texts(String s, String t, int i) {
    Text text = new Text(s);
    Text other = new Text(t);
    Object[] before = {
      text.toString(),
      text.getLength(),
      text.hashCode(),
      text.equals(other),
      new Text(text).getBytes()
    };
    text.append(other.getBytes(), 0, other.getLength());
    return new Object[] {
      before, text, other.getBytes(), text.compareTo(other), text.find(t), text.charAt(i)
    };
  }

  private void bytes(byte[] bytes) {
    random.nextBytes(bytes);
    on(bytes.length);
    see(
        "encoded",
        () ->
            Base64.getMimeEncoder().encodeToString(bytes)
                + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
    see("md5", () -> MessageDigest.getInstance("MD5").digest(bytes));
    see("sha1", () -> MessageDigest.getInstance("SHA-1").digest(bytes));
    see("sha224", () -> MessageDigest.getInstance("SHA-224").digest(bytes));
    see("sha256", () -> MessageDigest.getInstance("SHA-256").digest(bytes));
    see("sha384", () -> MessageDigest.getInstance("SHA-384").digest(bytes));
    see("sha512", () -> MessageDigest.getInstance("SHA-512").digest(bytes));
    see("uuid", () -> UUID.nameUUIDFromBytes(bytes));
    see(
        "buffer",
        () -> new Object[] {ByteBuffer.wrap(bytes).getInt(1), ByteBuffer.wrap(bytes).getLong()});
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length);
    see("crc", crc::getValue);
  }

  private void characters(int c) {
    on(c);
    see(
        "classes",
        () ->
            new Object[] {
              Character.getType(c),
              Character.isLetter(c),
              Character.isDigit(c),
              Character.isAlphabetic(c),
              Character.isWhitespace(c),
              Character.isSpaceChar(c),
              Character.isJavaIdentifierPart(c)
            });
    see(
        "cases",
        () ->
            new Object[] {
              Character.isUpperCase(c),
              Character.isLowerCase(c),
              Character.toUpperCase(c),
              Character.toLowerCase(c),
              Character.toTitleCase(c)
            });
    see(
        "block",
        () ->
            new Object[] {
              Character.UnicodeBlock.of(c),
              Character.UnicodeBlock.of(c) == Character.UnicodeBlock.GREEK,
              Character.isIdeographic(c),
              Character.isUnicodeIdentifierPart(c)
            });
    see(
        "values",
        () ->
            new Object[] {
              Character.digit(c, 36),
              Character.getNumericValue(c),
              Character.toString(c).toUpperCase()
            });
  }
}
