package io.github.hive2bq.classlib.net;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import java.net.URISyntaxException;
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

  /** Empty segments are dropped, and so is an empty port of a URI that was made from another. */
  @Patches("java.net.URI")
  static final class Paths {
    @Shadow String string;
    @Shadow String host;
    @Shadow String authority;

    @Override
    public String toString() {
      String given = authority;
      if (string == null && host != null && given.endsWith(":")) {
        authority = given.substring(0, given.length() - 1);
      }
      String text = write();
      authority = given;
      return text;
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

    void validateAuthority(String uri, String authority, int index) throws URISyntaxException {
      validateCharacters(uri, authority, index);
      String address = bracketed(authority);
      if ((authority.contains("[") || authority.contains("]"))
          && (address.isEmpty() || !JUrl.isIpv6(address))) {
        throw new URISyntaxException(uri, "Illegal character in authority", index);
      }
    }

    @Original("validateAuthority")
    private native void validateCharacters(String uri, String authority, int index);
  }
}
