package io.github.hive2bq.classlib.net;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import org.teavm.jso.JSBody;

/** An absolute URL, split as the JDK's handlers split it. Its {@code equals} would ask the DNS. */
@Replaces("java.net.URL")
public final class JUrl {
  private final String protocol;
  private String authority;
  private String userInfo;
  private String host = "";
  private int port = -1;
  private String path;
  private String query;
  private String ref;

  public JUrl(String text) throws MalformedURLException {
    String spec = text == null ? "" : text.trim();
    spec = spec.regionMatches(true, 0, "url:", 0, 4) ? spec.substring(4) : spec;
    int colon = spec.indexOf(':');
    protocol = spec.substring(0, Math.max(0, colon)).toLowerCase(Locale.ROOT);
    if (getDefaultPort() < 0 && !":file:mailto:jar:jmod:jrt:".contains(":" + protocol + ":")) {
      throw new MalformedURLException("no known protocol: " + text);
    }
    String rest = spec.substring(colon + 1);
    int mark = rest.indexOf('#');
    ref = mark < 0 ? null : rest.substring(mark + 1);
    rest = mark < 0 ? rest : rest.substring(0, mark);
    mark =
        protocol.equals("mailto") || protocol.equals("jar")
            ? rest.lastIndexOf('?')
            : rest.indexOf('?');
    query = mark < 0 ? null : rest.substring(mark + 1);
    path = mark < 0 ? rest : rest.substring(0, mark);
    if (protocol.equals("mailto")) {
      ref = null;
      require(!rest.isBlank());
    } else if (protocol.equals("jar")) {
      ref = ref == null ? null : text.substring(text.indexOf('#') + 1);
      // It names an entry of the archive at another address.
      require(text.regionMatches(true, 0, "jar:", 0, 4) && rest.contains("!/"));
      require(!new JUrl(rest.substring(0, rest.lastIndexOf("!/"))).protocol.equals("jar"));
    } else if (path.startsWith("//") && !path.startsWith("////")) {
      mark = (path + "/").indexOf('/', 2);
      readAuthority(path.substring(2, mark));
      path = path.substring(mark);
    }
  }

  private void readAuthority(String text) throws MalformedURLException {
    authority = text;
    int at = text.indexOf('@');
    require(Baked.jdk() < 20 || isPlain(text));
    if (at != text.lastIndexOf('@')) {
      return;
    }
    userInfo = at < 0 ? null : text.substring(0, at);
    host = text.substring(at + 1);
    int end = host.startsWith("[") ? host.indexOf(']') + 1 : (host + ":").indexOf(':');
    if (host.startsWith("[")) {
      require(end > 3 && isIpv6(host.substring(1, end - 1)));
      require(end == host.length() || host.charAt(end) == ':');
    }
    try {
      port = host.length() > end + 1 ? Integer.parseInt(host.substring(end + 1)) : -1;
    } catch (NumberFormatException e) {
      port = -2;
    }
    host = host.substring(0, end);
    require(port >= -1 && isHost(host));
  }

  static boolean isIpv6(String address) {
    int scope = address.indexOf('%');
    String text =
        groupsFor(
            scope < 0 || scope == address.length() - 1 ? address : address.substring(0, scope));
    int gap = text.indexOf("::");
    int colons = text.length() - text.replace(":", "").length();
    int open = (text.startsWith("::") ? 1 : 0) + (text.endsWith("::") ? 1 : 0);
    return hasGroups(text)
        && (gap < 0 ? colons == 7 : gap == text.lastIndexOf("::") && colons - open < 8);
  }

  /** The address with two groups for an IPv4 address at its end. */
  @JSBody(
      params = "s",
      script = "return s.replace(/:((25[0-5]|2[0-4]\\d|[01]?\\d\\d?)(\\.(?!$)|$)){4}$/, ':0:0');")
  private static native String groupsFor(String s);

  @JSBody(
      params = "s",
      script = "return /^(::)?(0*[\\da-f]{1,4}(::?0*[\\da-f]{1,4})*(::)?)?$/i.test(s);")
  private static native boolean hasGroups(String s);

  /** Since Java 20, fewer signs may stand in an authority. */
  @JSBody(
      params = "s",
      script =
          "return !/[\\x00-\\x1f\\x7f\\\\]|^[^@]*[[\\]][^@]*@[^@]*$/.test(s)"
              + " && !/^([^@]*@)?(?!\\[)[^@]*[ \"<>[\\]^`{|}][^@]*$/.test(s);")
  private static native boolean isPlain(String s);

  /** Without control characters, nor those whose compatible forms hold a delimiter. */
  @JSBody(
      params = "s",
      script =
          "return !/[\\x00-\\x1f\\x7f\\u2047-\\u2049\\u2100\\u2101\\u2105\\u2106\\u2a74"
              + "\\ufe55\\ufe56\\ufe5f\\ufe6b\\uff03\\uff0f\\uff1a\\uff1f\\uff20]/.test(s);")
  private static native boolean isHost(String s);

  private static void require(boolean holds) throws MalformedURLException {
    if (!holds) {
      throw new MalformedURLException("invalid authority");
    }
  }

  public String getProtocol() {
    return protocol;
  }

  public String getAuthority() {
    return authority;
  }

  public String getUserInfo() {
    return userInfo;
  }

  public String getHost() {
    return host;
  }

  public int getPort() {
    return port;
  }

  public int getDefaultPort() {
    return protocol.equals("http")
        ? 80
        : protocol.equals("https") ? 443 : protocol.equals("ftp") ? 21 : -1;
  }

  public String getPath() {
    return path;
  }

  public String getQuery() {
    return query;
  }

  public String getFile() {
    return query == null ? path : path + "?" + query;
  }

  public String getRef() {
    return ref;
  }

  public URI toURI() throws URISyntaxException {
    return new URI(toString());
  }

  public String toExternalForm() {
    return toString();
  }

  @Override
  public String toString() {
    return protocol
        + ":"
        + (authority == null || authority.isEmpty() ? "" : "//" + authority)
        + getFile()
        + (ref == null ? "" : "#" + ref);
  }
}
