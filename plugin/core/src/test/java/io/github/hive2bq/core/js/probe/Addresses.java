package io.github.hive2bq.core.js.probe;

import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** URLs, which are parsed and never opened, and the codes that go into them. */
public final class Addresses extends Probe {
  @Override
  protected void run() {
    for (int i = 0; i < 4; i++) {
      String text =
          pick(
                  "http://",
                  "http://",
                  "HTTPS://",
                  "ftp:",
                  "file:",
                  "mailto:",
                  " url:http://",
                  "x://",
                  "jar:file:",
                  "jar:http://",
                  "jrt:",
                  "jmod://",
                  "",
                  "//")
              + join(
                  2,
                  "example.com",
                  "a_b",
                  ".",
                  "x.1a",
                  "u:p@",
                  "@",
                  "[::1]",
                  "[1:2::1.2.3.4]",
                  "[1:]",
                  "1.2.3.4",
                  "é",
                  "-",
                  "\t",
                  " ",
                  "")
              + join(1, ":80", ":", ":x", ":-2", ":99999")
              + join(
                  4, "/", "/a", "/..", "!/", "/.", "%20", "%C3%A9", "%", "?", "?q=1+2", "#", "#top",
                  " ", "|", "中", "\u00A0", "\u2000", "e\u0301", "%c3", "\\", "\"");
      on(text);
      see("url", () -> parts(new URL(text)));
      see("uri", () -> parts(new URI(text)));
      see("normal", () -> parts(new URI(text).normalize()));
      see("hash", () -> new URI(text).hashCode());
      String other =
          pick(
              "",
              "#",
              "?x",
              "http://example.com",
              "http://example.com/a",
              "../a",
              "/a/",
              "HTTP://EXAMPLE.com:80/");
      on(text, other);
      see("same", () -> new URI(text).equals(new URI(other)));

      see("relative", () -> parts(new URI(other).relativize(new URI(text))));
      see("quoted", () -> parts(new URI("http", "h", "/" + text, text, text)));
      see("opaque", () -> parts(new URI("x", text, null)));
      see("server", () -> parts(new URI(null, text, "h", 1, null, null, null)));
      on(text);
      see("decode", () -> URLDecoder.decode(text, "UTF-8"));
    }
    String words = text();
    on(words);
    see("encode", () -> URLEncoder.encode(words + "*~", "UTF-8"));
    see("named", () -> UUID.nameUUIDFromBytes(words.getBytes(StandardCharsets.UTF_8)));
    byte[] bytes = words.getBytes(StandardCharsets.UTF_8);
    String hex = join(5, "0", "aF", "7b", ":", "g");
    see(
        "hex",
        () ->
            HexFormat.ofDelimiter(":").withUpperCase().formatHex(bytes)
                + HexFormat.of().formatHex(bytes));
    see("from hex " + hex, () -> pick(HexFormat.of(), HexFormat.ofDelimiter(":")).parseHex(hex));
    see("hmac", () -> sign(words.repeat(small() + 9).getBytes(StandardCharsets.UTF_8), bytes));
    see("aes", () -> cipher(bytes));
    UUID id = new UUID(whole(), whole());
    String damaged = id.toString().replace(pick("0", "f", "-0", "x"), pick("", "F", "-", "g"));
    on(id, damaged);
    see(
        "uuid",
        () -> new Object[] {id.hashCode(), id.version(), UUID.fromString(damaged).compareTo(id)});
    see("random", () -> UUID.randomUUID().version());
  }

  private Object cipher(byte[] message) throws Exception {
    byte[] key = new byte[pick(16, 16, 24, 32, 20)];
    random.nextBytes(key);
    int mode = random.nextInt(3);
    Cipher cipher =
        Cipher.getInstance(
            mode == 0
                ? "AES/CBC/PKCS5Padding"
                : mode == 1 ? "AES/CBC/NoPadding" : "aes/cbc/pkcs5padding");
    IvParameterSpec vector = new IvParameterSpec(Arrays.copyOf(message, pick(16, 16, 16, 16, 8)));
    cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), vector);
    byte[] sealed = cipher.doFinal(Arrays.copyOf(message, pick(message.length, 0, 32)));
    key[0] ^= (byte) (random.nextInt(5) / 4);
    cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"), vector);
    return new Object[] {sealed, cipher.doFinal(sealed)};
  }

  private Object sign(byte[] key, byte[] message) throws Exception {
    Mac mac = random.nextBoolean() ? Mac.getInstance("HmacSHA1") : Mac.getInstance("HmacSHA512");
    mac.init(new SecretKeySpec(key, "RAW"));
    return mac.doFinal(mac.doFinal(message));
  }

  private static Object parts(URL url) {
    return new Object[] {
      url,
      url.getProtocol(),
      url.getAuthority(),
      url.getUserInfo(),
      url.getHost(),
      url.getPort(),
      url.getPath(),
      url.getQuery(),
      url.getRef()
    };
  }

  private static Object parts(URI uri) {
    return new Object[] {
      uri.toASCIIString(),
      uri.getScheme(),
      uri.getSchemeSpecificPart(),
      uri.getAuthority(),
      uri.getUserInfo(),
      uri.getHost(),
      uri.getPort(),
      uri.getPath(),
      uri.getRawQuery(),
      uri.getFragment()
    };
  }
}
