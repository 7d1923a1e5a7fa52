package io.github.hive2bq.classlib.io;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.lang.Charsets;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.charset.Charset;

/** Holds text until it is flushed, so that a pair of surrogates may come in two writes. */
@Replaces("java.io.OutputStreamWriter")
public class JOutputStreamWriter extends Writer {
  /** The JDK's buffer, which it too passes on when it is full. */
  private static final int ROOM = 8192;

  private final OutputStream out;
  private String charset;
  private String pending = "";

  public JOutputStreamWriter(OutputStream out) {
    this(out, Charset.defaultCharset());
  }

  public JOutputStreamWriter(OutputStream out, Charset charset) {
    this.out = out;
    this.charset = charset.name();
  }

  public JOutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
    this.out = out;
    this.charset = Charsets.named(charset);
  }

  @Override
  public void write(char[] text, int offset, int count) throws IOException {
    requireOpen();
    pending += new String(text, offset, count);
    if (pending.length() > ROOM) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    requireOpen();
    int end = pending.length();
    send(end > 0 && Character.isHighSurrogate(pending.charAt(end - 1)) ? end - 1 : end);
  }

  @Override
  public void close() throws IOException {
    if (pending != null) {
      send(pending.length());
      pending = null;
      out.close();
    }
  }

  private void requireOpen() throws IOException {
    if (pending == null) {
      throw new IOException("Stream closed");
    }
  }

  private void send(int count) throws IOException {
    out.write(Charsets.encode(pending.substring(0, count), charset));
    out.flush();
    pending = pending.substring(count);
    // Only the first bytes have a byte order mark.
    charset = count > 0 && charset.equals("UTF-16") ? "UTF-16BE" : charset;
  }
}
