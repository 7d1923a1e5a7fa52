package io.github.hive2bq.service;

import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty, set up for Cloud Run. */
final class HttpServer {
  /** Cloud Run kills the process ten seconds after SIGTERM. */
  private static final long STOP_MILLIS = 9_000;

  private static final int INPUT_BUFFER_BYTES = 64 << 10;

  private final Server server;
  private final ServerConnector connector;

  HttpServer(Settings settings) {
    // Jetty would start JMX to work this out, which takes a tenth of the whole start.
    System.setProperty("org.eclipse.jetty.util.referencesPerCacheLine", "16");
    // Enough threads are always left to turn requests away.
    QueuedThreadPool threads = new QueuedThreadPool(2 * RequestHandler.MAX_REQUESTS, 4);
    server = new Server(threads);
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setSendDateHeader(false);
    http.setInputBufferSize(INPUT_BUFFER_BYTES);
    connector = new LingeringConnector(server, new HttpConnectionFactory(http));
    connector.setHost(settings.host());
    connector.setPort(settings.port());
    connector.setAcceptQueueSize(1024);
    server.addConnector(connector);
  }

  /** Starts to serve, until SIGTERM, and gives the port. */
  int start(Handler handler) throws Exception {
    server.setHandler(handler);
    server.start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::drain));
    return connector.getLocalPort();
  }

  /** Waits for the connections to end. Stopping the server would wait for stuck threads too. */
  private void drain() {
    connector.shutdown().completeOnTimeout(null, STOP_MILLIS, TimeUnit.MILLISECONDS).join();
  }
}
