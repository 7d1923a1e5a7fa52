package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.fork.Handler;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.scan.Scanner;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The far end of {@link MigrationJvm}. It answers each message with the migration's next event: a
 * line of progress, a tool that it needs, or its verdict.
 */
public final class MigrationHandler implements Handler {
  private final BlockingQueue<Callable<Serializable>> events = new LinkedBlockingQueue<>();
  private final Map<Toolbox.Tool, CompletableFuture<MigrationJvm.Fetched>> tools =
      new ConcurrentHashMap<>();

  @Override
  public Serializable answer(Serializable message) throws Exception {
    if (message instanceof MigrationJvm.Start start) {
      new Thread(() -> events.add(migrate(start)), "migration").start();
    } else if (message instanceof MigrationJvm.Fetched fetched) {
      Objects.requireNonNull(tools.get(fetched.tool())).complete(fetched);
    }
    return events.take().call();
  }

  private Callable<Serializable> migrate(MigrationJvm.Start start) {
    MigrationJvm.Order order = start.order();
    Request request = order.request();
    try {
      Store store = new Store(order.store());
      Scanner.Scanned scanned =
          Scanner.scan(request.classPath(), request.includes(), request.excludes());
      Verdict verdict =
          new Migration(
                  request.on(scanned.classPath()),
                  new Asking(start),
                  store,
                  line -> events.add(() -> line))
              .run(scanned, order.staging(), order.baseline());
      store.prune();
      return () -> verdict;
    } catch (IOException e) {
      return () -> new UncheckedIOException(e);
    } catch (UncheckedIOException e) {
      return () -> e;
    } catch (RuntimeException | Error e) {
      return () -> {
        throw e;
      };
    }
  }

  /** Has Maven fetch each tool. */
  private final class Asking implements Toolbox {
    private final MigrationJvm.Start start;

    Asking(MigrationJvm.Start start) {
      this.start = start;
    }

    @Override
    public Path java() {
      return start.java();
    }

    @Override
    public int javaRelease() {
      return start.javaRelease();
    }

    @Override
    public List<Path> classPath(Tool tool) {
      if (tool == Tool.CORE) {
        return start.core();
      }
      if (tools.putIfAbsent(tool, new CompletableFuture<>()) == null) {
        events.add(() -> tool);
      }
      MigrationJvm.Fetched fetched = Crew.await(Objects.requireNonNull(tools.get(tool)));
      if (fetched.failure() != null) {
        throw new InvalidInputException(fetched.failure());
      }
      return fetched.jars();
    }
  }
}
