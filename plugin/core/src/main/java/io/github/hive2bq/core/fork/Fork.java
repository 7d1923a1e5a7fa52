package io.github.hive2bq.core.fork;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * A running forked JVM. It inherits no environment, talks over a Unix-domain socket so that nothing
 * it prints can disturb an answer, and halts when this process ends, even by {@code kill -9}.
 */
public final class Fork implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofMinutes(2);
  private static final Executor NEXT_TICK =
      CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS, Runnable::run);

  private static final List<String> DEFAULT_OPTIONS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          // Verifying takes a good part of a start, and would load classes that never run. The
          // worker's instrumented classes also have no frames.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote",
          "-XX:+ErrorFileToStderr",
          "-XX:-CreateCoredumpOnCrash",
          "-Djava.awt.headless=true");

  private final String name;
  private final Process process;
  private final Output output;
  private final SocketChannel channel;

  private Fork(Launch launch, Path socket) throws IOException, ForkLostException {
    name = launch.name();
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(socket));
      process = builder(launch, socket).start();
      output = new Output(process.getInputStream());
      process.onExit().thenRun(() -> release(server));
      channel = within(START_LIMIT, server::accept);
    }
  }

  /** Starts the JVM, and waits until it has connected. Its handler may still be being made. */
  public static Fork start(Launch launch) throws ForkLostException {
    try {
      // Only its owner may enter a temporary folder, so nobody else can connect.
      Path folder = Files.createTempDirectory("hive2bq");
      Path socket = folder.resolve("s");
      try {
        return new Fork(launch, socket);
      } finally {
        Files.deleteIfExists(socket);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new ForkLostException(launch.name() + " could not be started: " + e.getMessage());
    }
  }

  /**
   * The handler's answer. Callers take turns.
   *
   * @param limit as a {@link Deadline} counts it
   * @throws ForkLostException if the JVM ended, or passed the limit and has been ended
   * @throws InvalidInputException if the handler threw that
   * @throws HandlerException if it threw anything else
   */
  public synchronized Serializable ask(Serializable request, Duration limit)
      throws ForkLostException {
    byte[] message = Wire.encode(request);
    output.forget();
    Serializable answer =
        Wire.decode(
            within(
                limit,
                () -> {
                  Wire.send(channel, message);
                  return Wire.receive(channel);
                }));
    if (answer instanceof RuntimeException thrown) {
      throw thrown;
    }
    return answer;
  }

  /** The JVM's process. */
  public ProcessHandle process() {
    return process.toHandle();
  }

  /** Ends the JVM at once. A pending {@link #ask} fails. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    release(channel);
  }

  private static ProcessBuilder builder(Launch launch, Path socket) {
    List<String> command = new ArrayList<>();
    command.add(launch.java().toString());
    command.addAll(DEFAULT_OPTIONS);
    command.addAll(launch.options());
    command.add("-cp");
    command.add(
        launch.classPath().stream()
            .map(entry -> entry.toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator)));
    command.addAll(List.of(Child.class.getName(), launch.handler().getName(), socket.toString()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(launch.environment());
    // Without a locale the JVM cannot open a path that is not ASCII, and no option sets one.
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder;
  }

  private interface Exchange<T> {
    T run() throws IOException;
  }

  private <T> T within(Duration limit, Exchange<T> exchange) throws ForkLostException {
    CompletableFuture<Boolean> late = new CompletableFuture<>();
    watch(new Deadline(process.toHandle(), limit), late);
    try {
      return exchange.run();
    } catch (IOException e) {
      throw new ForkLostException(
          late.getNow(false)
              ? name + " gave no answer within " + limit.toSeconds() + " s"
              : name + " " + ending());
    } finally {
      late.complete(false);
    }
  }

  /** Ends the JVM when the deadline passes, unless the exchange has ended first. */
  private void watch(Deadline deadline, CompletableFuture<Boolean> late) {
    NEXT_TICK.execute(
        () -> {
          if (late.isDone()) {
            return;
          }
          if (!deadline.hasPassed()) {
            watch(deadline, late);
          } else if (late.complete(true)) {
            process.destroyForcibly();
          }
        });
  }

  private String ending() {
    try {
      if (!process.waitFor(5, TimeUnit.SECONDS)) {
        process.destroyForcibly().waitFor();
      }
      String printed = output.last();
      return "ended with status " + process.exitValue() + (printed.isEmpty() ? "" : ": " + printed);
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
      return "was stopped";
    }
  }

  private static void release(Channel channel) {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
