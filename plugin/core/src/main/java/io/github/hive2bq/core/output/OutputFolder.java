package io.github.hive2bq.core.output;

import io.github.hive2bq.core.model.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The output folder, held by one build at a time. Files are written to {@link #staging}, and {@link
 * #commit} moves them into place. A list of the files written tells them from the user's, such as
 * Terraform's state.
 */
public final class OutputFolder implements AutoCloseable {
  private static final String OWN = ".hive2bq";

  /** What makes an output look whole: removed first, and put in place last. */
  private static final Pattern ENTRY_POINT =
      Pattern.compile("report\\.json|deploy(-\\d+)?\\.sql|DEPLOY\\.md|remote/Dockerfile");

  /** A file lock belongs to the whole JVM, so the modules of a parallel build queue here first. */
  private static final ConcurrentMap<Path, Semaphore> TURNS = new ConcurrentHashMap<>();

  private final Path root;
  private final Semaphore turn;
  private final FileChannel lock;

  private OutputFolder(Path root, Semaphore turn, FileChannel lock) {
    this.root = root;
    this.turn = turn;
    this.lock = lock;
  }

  /** Takes the folder, creating it if need be, once no other build has it. */
  public static OutputFolder open(Path folder, Runnable beforeWaiting) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InvalidInputException("The outputDirectory " + folder + " is a file.");
    }
    Path root = (Files.exists(folder) ? folder : Files.createDirectories(folder)).toRealPath();
    Path lockFile = Files.createDirectories(root.resolve(OWN)).resolve("lock");
    Semaphore turn = TURNS.computeIfAbsent(root, ignored -> new Semaphore(1));
    turn.acquireUninterruptibly();
    try {
      FileChannel lock =
          FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        beforeWaiting.run();
        lock.lock();
      }
      return new OutputFolder(root, turn, lock);
    } catch (IOException | RuntimeException e) {
      turn.release();
      throw e;
    }
  }

  public Path root() {
    return root;
  }

  /** An empty folder for the next output. */
  public Path staging() throws IOException {
    deleteTree(stagingPath());
    return Files.createDirectories(stagingPath());
  }

  /** The files of the last output, by their paths from the root, sorted. */
  public List<String> files() throws IOException {
    if (!Files.exists(listPath())) {
      return List.of();
    }
    return Files.readAllLines(listPath()).stream()
        .filter(name -> !name.isBlank() && root.resolve(name).normalize().startsWith(root))
        .toList();
  }

  /** Replaces the last output by what is staged. A file that has not changed is left alone. */
  public void commit() throws IOException {
    Path staging = stagingPath();
    SortedSet<String> fresh = new TreeSet<>();
    try (Stream<Path> walk = Files.walk(staging)) {
      walk.filter(Files::isRegularFile)
          .forEach(
              f -> fresh.add(staging.relativize(f).toString().replace(File.separatorChar, '/')));
    }
    SortedSet<String> old = new TreeSet<>(files());
    for (String name : fresh) {
      Path target = root.resolve(name);
      if (!old.contains(name)
          && Files.exists(target, LinkOption.NOFOLLOW_LINKS)
          && !inPlace(name)) {
        throw new InvalidInputException(
            target
                + " was not written by hive2bq, which would replace it. Move it, or set another outputDirectory.");
      }
    }

    // Listed before they exist, so that a killed build leaves no file that looks like the user's.
    SortedSet<String> both = new TreeSet<>(old);
    both.addAll(fresh);
    writeList(both);
    Comparator<String> entryPointsLast = Comparator.comparing(OutputFolder::isEntryPoint);
    for (String name : old.stream().sorted(entryPointsLast.reversed()).toList()) {
      if (isEntryPoint(name) || !fresh.contains(name)) {
        delete(root.resolve(name));
      }
    }
    for (String name : fresh.stream().sorted(entryPointsLast).toList()) {
      if (!inPlace(name)) {
        Path target = root.resolve(name);
        Files.createDirectories(target.getParent());
        Files.move(staging.resolve(name), target, StandardCopyOption.ATOMIC_MOVE);
      }
    }
    writeList(fresh);
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      deleteTree(stagingPath());
    } finally {
      turn.release();
    }
  }

  private boolean inPlace(String name) throws IOException {
    Path target = root.resolve(name);
    return Files.isRegularFile(target) && Files.mismatch(target, stagingPath().resolve(name)) < 0;
  }

  private static boolean isEntryPoint(String name) {
    return ENTRY_POINT.matcher(name).matches();
  }

  private Path stagingPath() {
    return root.resolve(OWN).resolve("staging");
  }

  private Path listPath() {
    return root.resolve(OWN).resolve("files");
  }

  private void writeList(Collection<String> names) throws IOException {
    AtomicFile.write(
        listPath(),
        out -> out.write((String.join("\n", names) + "\n").getBytes(StandardCharsets.UTF_8)));
  }

  /** Deletes the file, and the folders that this leaves empty. */
  private void delete(Path file) throws IOException {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    Files.delete(file);
    // File.delete fails quietly on a folder that is not empty.
    Path folder = file.getParent();
    while (folder != null
        && !folder.equals(root)
        && !Files.isSymbolicLink(folder)
        && folder.toFile().delete()) {
      folder = folder.getParent();
    }
  }

  private static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
  }
}
