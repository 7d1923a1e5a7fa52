package io.github.hive2bq.classlib.net;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import java.net.URISyntaxException;
import java.text.Normalizer;
import org.teavm.jso.JSBody;

/** Where TeaVM's URI departs from the JDK's. */
final class UriPatches {
  private UriPatches() {}

  /**
   * The address between the brackets of an authority that has the form of a server's; else empty.
   */
  @JSBody(
      params = "s",
      script = "return (/^(?:[^@\\[\\]]*@)?\\[([^\\]]+)\\](?::\\d{0,9})?$/.exec(s) || [0, ''])[1];")
  static native String bracketed(String s);

  @JSBody(params = "s", script = "return s.replace(/\\/+/g, '/');")
  static native String singleSlashes(String s);

  /** Labels, of which the last of several starts with a letter, and perhaps a dot. */
  @JSBody(
      params = "s",
      script =
          "return /^([a-z\\d]([a-z\\d-]*[a-z\\d])?(\\.|$))+$/i.test(s) && !/\\.\\d[^.]*\\.?$/.test(s);")
  static native boolean isDomain(String s);

  @JSBody(
      params = "s",
      script = "return s.replace(/%../g, function(e) { return e.toUpperCase(); });")
  static native String upperEscapes(String s);

  static int mixed(int hash, String part) {
    return part == null ? hash : 127 * hash + upperEscapes(part).hashCode();
  }

  /** For a part whose letter case does not count. */
  static int folded(int hash, String part) {
    int sum = hash;
    for (int i = 0; part != null && i < part.length(); i++) {
      char c = part.charAt(i);
      sum = 31 * sum + (c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c);
    }
    return sum;
  }

  /** No space is legal, of whatever width. */
  @Patches("java.net.URIEncoderDecoder")
  static final class Characters {
    private Characters() {}

    static boolean isSpaceChar(char c) {
      return Character.isSpaceChar(c);
    }
  }

  /** Empty segments are dropped, and a URI that was made from another writes its port anew. */
  @Patches("java.net.URI")
  @SuppressWarnings("checkstyle:EqualsHashCode")
  static final class Paths {
    @Shadow String string;
    @Shadow String host;
    @Shadow String authority;
    @Shadow String scheme;
    @Shadow String schemespecificpart;
    @Shadow String userinfo;
    @Shadow int port;
    @Shadow String path;
    @Shadow String query;
    @Shadow String fragment;
    @Shadow boolean opaque;

    @Override
    public int hashCode() {
      int hash = mixed(folded(0, scheme), fragment);
      if (opaque) {
        return mixed(hash, schemespecificpart);
      }
      hash = mixed(mixed(hash, path), query);
      return host == null
          ? mixed(hash, authority)
          : folded(mixed(hash, userinfo), host) + 1949 * port;
    }

    public String toASCIIString() {
      return encodeOthers(Normalizer.normalize(toString(), Normalizer.Form.NFC));
    }

    @Shadow
    private native String encodeOthers(String text);

    @Override
    public String toString() {
      String given = authority;
      authority = server();
      String text = write();
      authority = given;
      return text;
    }

    void setSchemeSpecificPart() {
      schemespecificpart =
          (authority == null ? "" : "//" + server()) + path + (query == null ? "" : "?" + query);
      string = null;
    }

    private String server() {
      return host == null
          ? authority
          : (userinfo == null ? "" : userinfo + "@") + host + (port < 0 ? "" : ":" + port);
    }

    @Original("toString")
    private native String write();

    String normalize(String path) {
      return withoutDots(singleSlashes(path));
    }

    @Original("normalize")
    private native String withoutDots(String path);
  }

  /** Brackets stand only around an IPv6 address. */
  @Patches("java.net.URI$Helper")
  static final class Parser {
    boolean isValidDomainName(String host) {
      return isDomain(host);
    }

    boolean isValidIPv4Address(String host) {
      return !host.contains("+") && !host.contains("-") && hasFourBytes(host);
    }

    @Original("isValidIPv4Address")
    private native boolean hasFourBytes(String host);

    void validateAuthority(String uri, String authority, int index) throws URISyntaxException {
      validateCharacters(uri, authority, index);
      String address = bracketed(authority);
      if ((authority.contains("[") || authority.contains("]"))
          && (address.isEmpty() || !JUrl.isIpv6(address))) {
        throw new URISyntaxException(uri, "Illegal character in authority", index);
      }
    }

    void validateQuery(String uri, String query, int index) throws URISyntaxException {
      validateFragment(uri, query, index);
    }

    @Shadow
    private native void validateFragment(String uri, String fragment, int index);

    @Original("validateAuthority")
    private native void validateCharacters(String uri, String authority, int index);
  }
}
