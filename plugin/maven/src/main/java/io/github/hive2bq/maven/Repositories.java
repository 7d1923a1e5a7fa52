package io.github.hive2bq.maven;

import io.github.hive2bq.core.model.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Fetches artifacts as Maven does, so mirrors, proxies and offline mode all hold. */
record Repositories(
    RepositorySystem system, RepositorySystemSession session, List<RemoteRepository> remotes) {
  private static final Properties KNOWN = load();

  /** A line of {@code artifacts.properties}. */
  static String known(String name) {
    return Objects.requireNonNull(KNOWN.getProperty(name), name);
  }

  /** The jars of coordinates written as in {@code artifacts.properties}. */
  List<Path> jars(String line) {
    List<Path> jars = new ArrayList<>();
    List<Artifact> withDependencies = new ArrayList<>();
    List<Exclusion> exclusions = new ArrayList<>();
    for (String coordinates : line.split("\\s+")) {
      if (coordinates.startsWith("-")) {
        String[] parts = coordinates.substring(1).split(":");
        exclusions.add(new Exclusion(parts[0], parts[1], "*", "*"));
      } else if (coordinates.endsWith("!")) {
        jars.add(jar(parse(coordinates.replace("!", ""))));
      } else {
        withDependencies.add(parse(coordinates));
      }
    }
    Consumer<String> fail =
        problem -> {
          throw new InvalidInputException(problem);
        };
    closure(withDependencies, exclusions, fail)
        .forEach(found -> jars.add(found.getFile().toPath()));
    return jars;
  }

  Path jar(Artifact artifact) {
    try {
      ArtifactRequest request = new ArtifactRequest(artifact, remotes, null);
      return system.resolveArtifact(session, request).getArtifact().getFile().toPath();
    } catch (ArtifactResolutionException e) {
      throw new InvalidInputException("Cannot fetch " + artifact + ": " + e.getMessage(), e);
    }
  }

  /** The artifacts and as much as can be had of what they need at run time. */
  List<Artifact> closure(
      List<Artifact> roots, List<Exclusion> exclusions, Consumer<String> problems) {
    if (roots.isEmpty()) {
      return List.of();
    }
    List<Dependency> dependencies =
        roots.stream().map(root -> new Dependency(root, "runtime", false, exclusions)).toList();
    DependencyRequest request =
        new DependencyRequest(new CollectRequest(dependencies, null, remotes), null);
    List<ArtifactResult> results;
    try {
      results = system.resolveDependencies(session, request).getArtifactResults();
    } catch (DependencyResolutionException e) {
      problems.accept("Cannot fetch all that " + roots + " needs: " + e.getMessage());
      results = e.getResult().getArtifactResults();
    }
    return results.stream()
        .filter(ArtifactResult::isResolved)
        .map(ArtifactResult::getArtifact)
        .filter(artifact -> artifact.getExtension().equals("jar"))
        .toList();
  }

  static Artifact parse(String coordinates) {
    try {
      return new DefaultArtifact(coordinates.strip());
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          "'" + coordinates + "' is not of the form groupId:artifactId:version.", e);
    }
  }

  private static Properties load() {
    try (InputStream in = Repositories.class.getResourceAsStream("artifacts.properties")) {
      Properties properties = new Properties();
      properties.load(in);
      return properties;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
